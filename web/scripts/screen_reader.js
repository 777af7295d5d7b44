// A screen reader sees nothing in a canvas, so the game's main words are copied to live regions.

const description = document.getElementById("description");
const notices = document.getElementById("notices");

// By then a notice has been read out, and it may no longer be true.
const NOTICE_STAYS_MS = 12_000;

// The game calls this in every frame. Text that is set again would be read out again.
export function describeScreen(text) {
  if (description.textContent !== text) {
    description.textContent = text;
  }
}

export function announce(text) {
  const notice = document.createElement("p");
  notice.textContent = text;
  notices.append(notice);
  setTimeout(() => notice.remove(), NOTICE_STAYS_MS);
}
