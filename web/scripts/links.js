// A link to a game is the page's address, with the game's code after the `#`.

import { handToGame } from "./incoming.js";

export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

function followLink() {
  if (location.hash.length > 1) {
    handToGame({ text: location.hash });
  }
}
followLink();
addEventListener("hashchange", followLink);

export function forgetLink() {
  if (location.hash) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}
