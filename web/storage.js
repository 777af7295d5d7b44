// Local storage as a folder of text files. `src/record/folder/browser.rs` calls these functions.
//
// Each of them throws if storage is switched off, and `write` also if it is full.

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

export function write(name, text) {
  // The time goes first, so that a write that fails has never changed the file.
  localStorage.setItem(TIMES + name, Date.now());
  localStorage.setItem(FILES + name, text);
}

export function remove(name) {
  localStorage.removeItem(FILES + name);
  localStorage.removeItem(TIMES + name);
}
