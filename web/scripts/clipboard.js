// Copying and pasting.

import { symbolOf } from "./browser_keys.js";
import { withGesture } from "./gesture.js";
import { handToGame } from "./incoming.js";

export async function copy(text) {
  try {
    await withGesture(() => navigator.clipboard.writeText(text));
  } catch {
    // A page that is served without HTTPS has no clipboard.
    prompt("The browser would not copy this, so please copy it from here:", text);
  }
}

// The keys for pasting hand the text over by themselves, and then the player need not be asked.
let wasLastPressPaste = false;

function noteKey(event) {
  wasLastPressPaste = (event.ctrlKey || event.metaKey) && symbolOf(event) === "v";
}
addEventListener("keydown", noteKey, { capture: true });
addEventListener("pointerdown", () => (wasLastPressPaste = false), { capture: true });

export async function paste() {
  if (wasLastPressPaste) {
    return;
  }
  let text;
  try {
    text = await withGesture(() => navigator.clipboard.readText());
  } catch {
    text = prompt("The browser would not hand the copied text over, so please paste it here:");
  }
  if (text) {
    handToGame({ text });
  }
}
