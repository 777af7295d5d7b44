// Typing on a touch screen. Only a real field brings the keyboard up, so a hidden one takes the
// focus and passes what is typed on to the canvas, as key presses. Those also wake the game.

const canvas = document.getElementById("game");
const field = document.getElementById("keyboard");

let isWanted = false;
let isByTouch = false;
// The part of the field's text that the game has been given.
let passedOn = "";

// `src/window/app/platform/browser.rs` calls this in every frame.
export function wantKeyboard(isWantedNow) {
  if (isWantedNow && !isWanted && isByTouch) {
    focusField();
  } else if (!isWantedNow && isWanted) {
    putFieldAway();
  }
  isWanted = isWantedNow;
}

canvas.addEventListener("pointerdown", (event) => (isByTouch = event.pointerType !== "mouse"));

// iOS shows the keyboard only for a field that gets the focus from a touch's own event.
canvas.addEventListener("touchend", () => {
  if (isWanted) {
    field.blur();
    focusField();
  }
});

// The field is there only while it is wanted, so that a screen reader finds no stray one.
function focusField() {
  field.hidden = false;
  field.focus();
}

function putFieldAway() {
  if (document.activeElement === field) {
    canvas.focus();
  }
  field.hidden = true;
}

field.addEventListener("focus", () => (field.value = passedOn = ""));

// The game must not hear that the canvas has lost the focus to the field, or it hides its cursor.
function keepGameFocused(event) {
  if (event.target === canvas && event.relatedTarget === field) {
    event.stopPropagation();
  }
}
addEventListener("blur", keepGameFocused, { capture: true });

export function pressKey(key) {
  canvas.dispatchEvent(new KeyboardEvent("keydown", key));
  canvas.dispatchEvent(new KeyboardEvent("keyup", key));
}

// A phone's keyboard may rewrite a whole word at once, so the change is found by comparing.
field.addEventListener("input", () => {
  while (!field.value.startsWith(passedOn)) {
    pressKey({ key: "Backspace" });
    passedOn = passedOn.slice(0, -1);
  }
  if (field.value !== passedOn) {
    pressKey({ key: field.value.slice(passedOn.length) });
  }
  passedOn = field.value;
});

// Keys that type nothing, such as Enter, are passed on as they are. So are shortcuts.
function passKeyOn(event) {
  const changesText = event.key === "Backspace" && field.value !== "" && !event.ctrlKey;
  const typesText = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  if (!changesText && !typesText) {
    const isForTheBrowser = canvas.dispatchEvent(new KeyboardEvent(event.type, copyOf(event)));
    if (!isForTheBrowser) {
      event.preventDefault();
    }
  }
}
field.addEventListener("keydown", passKeyOn);
field.addEventListener("keyup", passKeyOn);

function copyOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  return { key, code, ctrlKey, metaKey, shiftKey, altKey, cancelable: true };
}

// bevy_egui listens on the document as well, and would repeat each Backspace and each paste.
document.body.addEventListener("keydown", (event) => event.stopPropagation());
field.addEventListener("paste", (event) => event.stopPropagation());
