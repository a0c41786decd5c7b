/** @import { Ending, Game, GameOptions, Side } from "../seega.js" */
/** @typedef {{ code: string, params?: import("./words.js").Params, attribute?: string }} Problem */

/**
 * @typedef {object} Settings
 * @property {{ size: GameOptions["size"], ending: Ending, position?: string, moves: string[] }} start
 * @property {Side} [person] the person's side, when the computer has the other
 * @property {number} level
 * @property {boolean} replay
 * @property {string} theme
 * @property {string} [storageKey]
 * @property {Set<string>} controls
 * @property {boolean} threats
 * @property {boolean} sound
 * @property {boolean} locked
 */

/** The values of each attribute that has a fixed set, and its default. */
const CHOICES = {
  size: { allowed: ["5", "7", "9"], usual: "5" },
  ending: { allowed: ["count", "draw"], usual: "count" },
  opponent: { allowed: ["computer", "human"], usual: "computer" },
  level: { allowed: ["1", "2", "3", "4", "5", "6"], usual: "2" },
  side: { allowed: ["dark", "light"], usual: "light" },
  mode: { allowed: ["play", "replay"], usual: "play" },
  theme: { allowed: ["auto", "light", "dark"], usual: "auto" },
};
const CONTROLS = [
  "players",
  "status",
  "turns",
  "undo",
  "redo",
  "hint",
  "resign",
  "new-game",
  "mute",
  "steps",
];

export const START_ATTRIBUTES = ["size", "ending", "position", "moves"];
export const ATTRIBUTES = [
  ...Object.keys(CHOICES),
  ...["position", "moves", "lang", "storage-key", "controls", "threats", "sound", "locked"],
];

/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/**
 * Reads the attributes. One that is wrong is listed among the problems, and has its default.
 * @param {Element} element
 */
export function readSettings(element) {
  /** @type {Problem[]} */
  const problems = [];
  /** @type {(attribute: string, value: string, allowed: string[]) => boolean} */
  const check = (attribute, value, allowed) => {
    if (allowed.includes(value)) return true;
    problems.push({
      code: "bad-attribute",
      attribute,
      params: { value, allowed: allowed.join(", ") },
    });
    return false;
  };
  /** @param {keyof typeof CHOICES} name @returns {any} one of the attribute's allowed values */
  const choice = (name) => {
    const value = element.getAttribute(name)?.trim().toLowerCase();
    return value && check(name, value, CHOICES[name].allowed) ? value : CHOICES[name].usual;
  };

  const side = choice("side");
  const controls = wordsOf(element.getAttribute("controls") ?? CONTROLS.join(" "));
  /** @type {Settings} */
  const settings = {
    start: {
      size: /** @type {GameOptions["size"]} */ (Number(choice("size"))),
      ending: choice("ending"),
      position: element.getAttribute("position") || undefined,
      // A space after the comma, as in "b2, d4", does not part a turn.
      moves: wordsOf(element.getAttribute("moves")?.replace(/,\s+(?=\w\w(\s|$))/g, ",") ?? ""),
    },
    person: choice("opponent") === "computer" ? side : undefined,
    level: Number(choice("level")),
    replay: choice("mode") === "replay",
    theme: choice("theme"),
    storageKey: element.getAttribute("storage-key") || undefined,
    controls: new Set(controls.filter((name) => check("controls", name, CONTROLS))),
    threats: element.hasAttribute("threats"),
    sound: element.hasAttribute("sound"),
    locked: element.hasAttribute("locked"),
  };
  return { settings, problems };
}

/**
 * The game that the attributes describe, as far as they are right.
 * @param {typeof Game} Game
 * @param {Settings["start"]} start
 * @returns {{ game: Game, problem?: Problem }}
 */
export function startGame(Game, { size, ending, position, moves }) {
  let game;
  try {
    game = new Game(position ? { position, ending } : { size, ending });
  } catch (/** @type {any} */ error) {
    return {
      game: new Game({ size, ending }),
      problem: Object.assign(error, { attribute: "position" }),
    };
  }
  for (const [index, turn] of moves.entries()) {
    try {
      game.play(turn);
    } catch (/** @type {any} */ error) {
      return {
        game,
        problem: Object.assign(error, {
          attribute: "moves",
          turnNumber: index + 1,
          turnText: turn,
        }),
      };
    }
  }
  return { game };
}

/**
 * The language tags that an element asks for: the nearest `lang`, even outside a shadow root, else the browser's.
 * @param {Element} element
 * @returns {readonly string[]}
 */
export function languagesOf(element) {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (tag) return [tag];
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languagesOf(root.host) : navigator.languages;
}
