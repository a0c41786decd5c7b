// Importing this defines <seega-game>, which docs/element.md describes.

import { SeegaGame } from "./seega-game.js";

export { SeegaGame };

if (globalThis.customElements && !customElements.get("seega-game"))
  customElements.define("seega-game", SeegaGame);
