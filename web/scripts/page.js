// What the game needs from the page. `src/window/app/platform/browser.rs` calls these functions.

import "./browser_keys.js";

export { treatBackAsEscape } from "./back.js";
export { copy, paste } from "./clipboard.js";
export { hideCurtain, showFailure } from "./curtain.js";
export { download, pickFile, savesBySharing, shareFile } from "./files.js";
export { nextIncoming } from "./incoming.js";
export { forgetLink, linkTo } from "./links.js";
export { announce, describeScreen } from "./screen_reader.js";
export { mayOpenSoundDevice, mustRenewSoundDevice } from "./sound.js";
export { recallFromTab, rememberInTab } from "./tab.js";

export function showTitle(title) {
  document.title = title;
}

export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

export function hasOnlyTouch() {
  return !matchMedia("(any-pointer: fine)").matches;
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

// An iPhone has no full screen for pages.
export function canFillScreen() {
  return document.fullscreenEnabled === true;
}

export function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else if (canFillScreen()) {
    document.documentElement.requestFullscreen();
  }
}

// A timer, unlike a resolved promise, lets the browser draw and take input first.
export function nextTurn() {
  return new Promise((resolve) => setTimeout(resolve));
}
