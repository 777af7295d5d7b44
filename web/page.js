// What the game needs from the page. `src/window/platform/browser.rs` calls these functions.

const canvas = document.getElementById("game");
const curtain = document.getElementById("curtain");

export function showCurtain(message) {
  document.getElementById("message").textContent = message;
  curtain.hidden = false;
}

export function showFailure(cause) {
  document.getElementById("progress").hidden = true;
  showCurtain(`${cause} Reload the page to go on from your last move.`);
}

export function hideCurtain() {
  curtain.hidden = true;
  canvas.focus();
}

export function showTitle(title) {
  document.title = title;
}

export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

export function hasOnlyTouch() {
  return !matchMedia("(any-pointer: fine)").matches;
}

// A browser lets a page start to make sound only just after a click or a key.
export function mayOpenSoundDevice() {
  return navigator.userActivation?.isActive ?? true;
}

// An iPhone has no full screen for pages.
export function canFillScreen() {
  return document.fullscreenEnabled === true;
}

export function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else if (canFillScreen()) {
    document.documentElement.requestFullscreen();
  }
}

// A timer, unlike a resolved promise, lets the browser draw and take input first.
export function nextTurn() {
  return new Promise((resolve) => setTimeout(resolve));
}

export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served without HTTPS has no clipboard.
    prompt("The browser would not copy this, so please copy it from here:", text);
  }
}

// The keys for pasting hand the text over by themselves, and then the player need not be asked.
let wasLastPressPaste = false;
addEventListener("pointerdown", () => (wasLastPressPaste = false), { capture: true });

export async function paste() {
  if (wasLastPressPaste) {
    return;
  }
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt("The browser would not hand the copied text over, so please paste it here:");
  }
  if (text) {
    handToGame({ text });
  }
}

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Files and links wait here until the game asks for them.
const incoming = [];
let wakeGame = () => {};

function handToGame(item) {
  incoming.push(item);
  wakeGame();
}

export async function nextIncoming() {
  while (incoming.length === 0) {
    await new Promise((resolve) => (wakeGame = resolve));
  }
  return incoming.shift();
}

// The game refuses a file of more than 32 MiB, so it needs no more than that to see.
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

async function receiveFile(file) {
  if (file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    handToGame({ text: file.name, bytes });
  }
}

// An iPhone may collect an input that is not in the document while its picker is open.
const picker = document.getElementById("picker");
picker.addEventListener("change", () => receiveFile(picker.files[0]));

export function pickFile() {
  // Otherwise, picking the same file again would be no change.
  picker.value = "";
  picker.click();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receiveFile(event.dataTransfer.files[0]);
});

function followLink() {
  if (location.hash.length > 1) {
    handToGame({ text: location.hash });
  }
}
followLink();
addEventListener("hashchange", followLink);

export function forgetLink() {
  if (location.hash) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

// What a key types. As in the game, a layout with no Latin letters counts as a US one.
function symbolOf(event) {
  const isLatin = event.key < "\u0250";
  return (isLatin ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
}

// These keys keep their usual effect. Copying and pasting need theirs, and the game does without
// the others: see `is_kept_by_browsers` in `keys/shortcut.rs`.
function isForTheBrowser(event) {
  if (event.ctrlKey || event.metaKey) {
    return /^[cvxlnqrtw0-9+=-]$/.test(symbolOf(event)) || event.shiftKey;
  }
  return event.altKey || ["F5", "F6", "F11", "F12"].includes(event.key);
}

// The game's window cancels what any key would usually do, unless it is kept from doing so.
function spareBrowserKeys(event) {
  wasLastPressPaste = (event.ctrlKey || event.metaKey) && symbolOf(event) === "v";
  if (isForTheBrowser(event)) {
    event.preventDefault = () => {};
  }
}
addEventListener("keydown", spareBrowserKeys, { capture: true });
