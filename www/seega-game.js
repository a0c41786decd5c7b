// Defines <seega-game>. docs/element.md describes it.
import "./element/late-words.js";
export { SeegaGame } from "./element/index.js";
