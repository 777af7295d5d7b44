// Files, links and pasted text wait here until the game asks for them.

const incoming = [];
let wakeGame = () => {};

// An item has `text`, which for a file is its name. A file also has `bytes`.
export function handToGame(item) {
  incoming.push(item);
  wakeGame();
}

export async function nextIncoming() {
  while (incoming.length === 0) {
    await new Promise((resolve) => (wakeGame = resolve));
  }
  return incoming.shift();
}
