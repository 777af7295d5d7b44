// Local storage as a folder of text files. `src/record/folder/browser.rs` calls these functions.
//
// Each of them but `watch` throws if storage is switched off, and `write` also if it is full.

// Other pages of the same site share this storage.
const FILES = "gridloot/";
const TIMES = "gridloot-written/";

// The one that was written last comes last.
export function names() {
  const timeOf = (name) => Number(localStorage.getItem(TIMES + name));
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(FILES))
    .map((key) => key.slice(FILES.length))
    .sort((a, b) => timeOf(a) - timeOf(b));
}

export function read(name) {
  return localStorage.getItem(FILES + name);
}

let lastWritten = 0;
let hasAskedToKeep = false;

export function write(name, text) {
  // Files that are written in the same millisecond still keep their order.
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  // The time goes first, so that a write that fails has never changed the file.
  localStorage.setItem(TIMES + name, lastWritten);
  localStorage.setItem(FILES + name, text);
  // Firefox puts this question to the player, so it waits until they have a record to lose.
  if (name === "progress.json" && !hasAskedToKeep) {
    hasAskedToKeep = true;
    navigator.storage?.persist?.();
  }
}

export function remove(name) {
  localStorage.removeItem(FILES + name);
  localStorage.removeItem(TIMES + name);
}

// Calls `onChange` whenever another tab may have changed a file.
export function watch(onChange) {
  addEventListener("storage", ({ key }) => {
    // There is no key when all of the storage is cleared.
    if (key === null || key.startsWith(FILES)) onChange();
  });
  // A tab that the browser has frozen may have missed some of those events.
  document.addEventListener("visibilitychange", () => onChange());
}
