// Android's Back. While a dialog is open it acts as Esc, and at other times it leaves the game.

import { pressKey } from "./keyboard.js";

let watcher = null;

// The game calls this in every frame. A watcher hears only one Back, so each gets a new one.
export function treatBackAsEscape(isDialogOpen) {
  if (!isDialogOpen) {
    watcher?.destroy();
    watcher = null;
  } else if (watcher === null && "CloseWatcher" in window) {
    // A real Esc does not reach the watcher as well, because the game's window cancels it.
    watcher = new CloseWatcher();
    watcher.addEventListener("close", () => {
      watcher = null;
      pressKey({ key: "Escape", code: "Escape" });
    });
  }
}
