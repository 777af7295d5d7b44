// Tells the game when to open its sound device, which is an `AudioContext`.

// A browser lets a page start to make sound only just after a click or a key.
export function mayOpenSoundDevice() {
  return navigator.userActivation?.isActive ?? true;
}

let hasBeenAway = false;
document.addEventListener("visibilitychange", () => (hasBeenAway = true));

// After a call or a lock, an iPhone can leave the device interrupted for good. So a device that has
// been in the background is dropped, as soon as another can be opened. This says so only once.
export function mustRenewSoundDevice() {
  if (!hasBeenAway || !mayOpenSoundDevice()) {
    return false;
  }
  hasBeenAway = false;
  return true;
}
