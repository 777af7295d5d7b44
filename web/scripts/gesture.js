// Safari opens the clipboard only during a gesture, such as a click. The game acts on a click in a
// later frame, when the gesture may be over. But a timer that the click started still counts as
// part of it, for up to a second, so what was refused is tried again from such a timer.

// In milliseconds after the click.
const CHANCES = [50, 100, 200, 400, 650, 900];

let timersRunning = 0;
let retry = null;

function takeChance() {
  timersRunning -= 1;
  retry?.();
  retry = null;
}

function startTimers() {
  for (const delay of CHANCES) {
    timersRunning += 1;
    setTimeout(takeChance, delay);
  }
}
addEventListener("pointerup", startTimers, { capture: true });

// `action` gives a promise, and is tried at most twice.
export async function withGesture(action) {
  try {
    return await action();
  } catch (error) {
    if (error.name !== "NotAllowedError" || timersRunning === 0) {
      throw error;
    }
    return new Promise((resolve) => (retry = () => resolve(action())));
  }
}
