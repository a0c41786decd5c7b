// Defines <seega-game>. docs/element.md describes it.
export { SeegaGame } from "./element/index.js";
