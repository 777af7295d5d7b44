// Notices when a running game has crashed or lost its graphics.

import { showFailure } from "./curtain.js";

function onError(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showFailure("The game stopped because of a fault.");
  }
}
addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));

// A phone takes the graphics from a page in the background. That is no fault, so the game comes
// back by itself. A page that was frozen hears of the loss only just after its return.
const JUST_AFTER_MS = 1000;
let returnedAt = -Infinity;
let areGraphicsLost = false;

function reloadIfLostWhileAway() {
  const hasJustReturned = !document.hidden && performance.now() - returnedAt < JUST_AFTER_MS;
  if (areGraphicsLost && hasJustReturned) {
    location.reload();
  }
}

document.getElementById("game").addEventListener("webglcontextlost", () => {
  areGraphicsLost = true;
  showFailure("The browser took the graphics away.");
  reloadIfLostWhileAway();
});

document.addEventListener("visibilitychange", () => {
  returnedAt = performance.now();
  reloadIfLostWhileAway();
});
