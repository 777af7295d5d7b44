// Files that the player saves, picks or drops.

import { handToGame } from "./incoming.js";

const TYPE = { type: "application/octet-stream" };

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], TYPE));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// On the home screen of an iPhone or an iPad, a download opens a view with no way back, or nothing.
// The sheet for sharing has "Save to Files". A Mac's has not, and downloads work there.
export function savesBySharing() {
  return navigator.standalone === true && navigator.maxTouchPoints > 0;
}

export async function shareFile(name, bytes) {
  try {
    await navigator.share({ files: [new File([bytes], name, TYPE)] });
  } catch (error) {
    const wasCancelled = error.name === "AbortError";
    if (!wasCancelled) {
      alert(`${name} was not saved: ${error.message}`);
    }
  }
}

// The game refuses a file of more than 32 MiB, so it needs no more than that to see.
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

async function receiveFile(file) {
  if (file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    handToGame({ text: file.name, bytes });
  }
}

// An iPhone may collect an input that is not in the document while its picker is open.
const picker = document.getElementById("picker");
picker.addEventListener("change", () => receiveFile(picker.files[0]));

export function pickFile() {
  // Otherwise, picking the same file again would be no change.
  picker.value = "";
  try {
    // Safari ignores `click` once the pointer has moved on from the player's own click.
    picker.showPicker();
  } catch {
    // `showPicker` is refused in a frame of another site, and Safari before 16 lacks it.
    picker.click();
  }
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receiveFile(event.dataTransfer.files[0]);
});
