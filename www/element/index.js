// The element, and those of its parts that the site uses too. A release joins this folder into
// this file, so nothing outside may import another.

export { mountBoard } from "./board.js";
export { h, icon, isShortcut } from "./dom.js";
export { Engine, isCancelled } from "./engine.js";
export { SeegaGame } from "./game-element.js";
export { marksFor } from "./marks.js";
export { loadRules } from "./rules.js";
export { LANGUAGES, Words, chooseLanguage, direction, loadWords, translator } from "./words.js";
