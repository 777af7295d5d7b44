// Downloads the game behind a progress bar and starts it, or says why it cannot run.

import { offerReload, showCurtain } from "./curtain.js";
import "./faults.js";
import start from "./gridloot.js";

const canvas = document.getElementById("game");
const progress = document.getElementById("progress");

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function download() {
  const response = await fetch(new URL("gridloot_bg.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  // A server that compresses tells the wrong length, so the build writes the right one into the page.
  progress.max = Number(canvas.dataset.bytes);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // Naming the type here spares the server from having to know it.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

if (hasWebGl2()) {
  showCurtain("Loading…");
  try {
    await start({ module_or_path: download() });
    // This comes last, so that the worker finds the game in the browser's cache. Without HTTPS there
    // is no worker, and the game then needs the network.
    navigator.serviceWorker?.register("worker.js").catch(console.warn);
  } catch (error) {
    offerReload(`The game could not be loaded (${error.message}). Reload to try again.`);
  }
} else {
  offerReload(
    "This game needs WebGL 2, which this browser lacks or has switched off. " +
      "Switch on hardware acceleration in its settings, or try another browser.",
  );
}
