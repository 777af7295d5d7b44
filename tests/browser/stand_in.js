// Takes the place of the built game, so that the page's own scripts can be tested without it.

import * as keyboard from "./keyboard.js";
import * as page from "./page.js";
import * as storage from "./storage.js";

export default async function start({ module_or_path }) {
  // The stand-in's "WebAssembly" is only the name of its release.
  const release = await (await module_or_path).text();
  const canvas = document.getElementById("game");
  const keys = [];

  // Winit does the same to its canvas.
  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", (event) => {
    event.preventDefault();
    keys.push(event.key);
  });

  page.hideCurtain();
  window.game = { ...keyboard, ...page, storage, release, keys };
}
