// Leaves the browser its own keys, such as those that reload, zoom, copy and paste.

// What a key types. As in the game, a layout with no Latin letters counts as a US one.
export function symbolOf(event) {
  const isLatin = event.key < "\u0250";
  return (isLatin ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
}

// These keys keep their usual effect. Copying and pasting need theirs, and the game does without
// the others: see `is_kept_by_browsers` in its Rust source.
function isForTheBrowser(event) {
  if (event.ctrlKey || event.metaKey) {
    return /^[cvxlnqrtw0-9+=-]$/.test(symbolOf(event)) || event.shiftKey;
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
