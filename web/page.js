// What the game needs from the page. `src/window/platform/browser.rs` calls these functions.

const canvas = document.getElementById("game");
const curtain = document.getElementById("curtain");

export function showCurtain(message) {
  document.getElementById("message").textContent = message;
  curtain.hidden = false;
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

// A browser lets a page make sound only after a click or a key.
export function mayPlaySound() {
  return navigator.userActivation?.hasBeenActive ?? true;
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

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Files and links wait here until the game asks for them.
const arrivals = [];
let wakeGame = () => {};

function arrive(arrival) {
  arrivals.push(arrival);
  wakeGame();
}

export async function nextArrival() {
  while (arrivals.length === 0) {
    await new Promise((resolve) => (wakeGame = resolve));
  }
  return arrivals.shift();
}

// The game refuses a file of more than 32 MiB, so it needs no more than that to see.
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

async function receiveFile(file) {
  if (file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    arrive({ text: file.name, bytes });
  }
}

export function pickFile() {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = () => receiveFile(picker.files[0]);
  picker.click();
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receiveFile(event.dataTransfer.files[0]);
});

function followLink() {
  if (location.hash.length > 1) {
    arrive({ text: location.hash });
  }
}
followLink();
addEventListener("hashchange", followLink);

export function forgetLink() {
  if (location.hash) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

// These keys keep their usual effect. Copying and pasting need theirs, and the game does without
// the others: see `is_kept_by_browsers` in `keys/shortcut.rs`.
function isForTheBrowser(event) {
  if (event.ctrlKey || event.metaKey) {
    return /^[cvxlnqrtw0-9+=-]$/i.test(event.key) || (event.shiftKey && !/^z$/i.test(event.key));
  }
  return event.altKey || ["F5", "F6", "F11", "F12"].includes(event.key);
}

// The game's window cancels what any key would usually do, unless it is kept from doing so.
function spareBrowserKeys(event) {
  if (isForTheBrowser(event)) {
    event.preventDefault = () => {};
  }
}
addEventListener("keydown", spareBrowserKeys, { capture: true });
