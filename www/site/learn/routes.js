// The addresses of review, analysis and the editor. CODE is a game's link code, PLY a count of turns.
//
//   #review                 sets up a position
//   #review/CODE[/PLY]      reviews a game
//   #review/CODE/PLY/why    plays out what comes of a mistake
//   #review/CODE/PLY/again  asks for a better turn in its place
//   #review/CODE/PLY/try    tries turns from one of its positions; `/TURN` follows for each
//   #review/CODE/PLY/edit   changes one of its positions

import { recallDraft } from "../../store/drafts.js";

/**
 * @import { State } from "../../seega-page.js"
 *
 * @typedef {(string | number)[]} Path What follows `#review`.
 *
 * @typedef {object} LinkedGame The game in an address, and the point in it that the address names.
 * @property {string} code
 * @property {string} record
 * @property {State} end
 * @property {number} ply
 * @property {State} state after `ply` turns
 */

/** @param {Path} path */
export const reviewRoute = (path) => ["review", ...path].join("/");

/** @type {(code: string) => Path} */
export const editorPath = (code) => [code, 0, "edit"];

/** The name under which a tab keeps the turns tried from a position. @type {(code: string, ply: number) => string} */
export const analysisDraftName = (code, ply) => `analysis:${code}:${ply}`;

/**
 * @param {string} code
 * @param {number} ply
 * @param {string[]} [tried] by default, the turns that this tab last tried from there
 * @returns {Path}
 */
export function analysisPath(code, ply, tried = recallDraft(analysisDraftName(code, ply))?.tried) {
  return [code, ply, "try", ...(Array.isArray(tried) ? tried : [])];
}
