// The curtain, which covers the game while it loads and after it has failed.

const canvas = document.getElementById("game");
const curtain = document.getElementById("curtain");
const reload = document.getElementById("reload");

// An installed game has none of the browser's controls, so it needs a button of its own.
reload.addEventListener("click", () => location.reload());

export function showCurtain(message) {
  document.getElementById("message").textContent = message;
  curtain.hidden = false;
}

export function offerReload(message) {
  showCurtain(message);
  document.getElementById("progress").hidden = true;
  reload.hidden = false;
  reload.focus();
}

export function showFailure(cause) {
  offerReload(`${cause} Reload to go on from your last move.`);
}

// The game calls this when it starts. If it has failed even sooner, the curtain stays.
export function hideCurtain() {
  if (reload.hidden) {
    curtain.hidden = true;
    canvas.focus();
  }
}
