// The element's attributes, and the settings that they stand for.

import { CHARACTERS } from "../game/characters.js";
import { VARIANTS, timeControlOf } from "../game/terms.js";

/** @import { Params } from "../common/language.js" */
/** @import { Character, Rules, Side } from "../seega.js" */

/** @typedef {{ code: string, params?: Params, wording?: string, attribute?: string }} Problem */

/** @typedef {ReturnType<typeof readSettings>["settings"]} Settings */
/** @typedef {Settings["start"]} Start Where a new game begins. */

/** The values of each attribute that has a fixed set, and its default. */
const CHOICES = /** @type {const} */ ({
  size: { allowed: ["5", "7", "9"], usual: "5" },
  ending: { allowed: ["count", "draw"], usual: "count" },
  variant: { allowed: VARIANTS, usual: "standard" },
  opponent: { allowed: ["computer", "human"], usual: "computer" },
  level: { allowed: ["1", "2", "3", "4", "5", "6"], usual: "2" },
  character: { allowed: CHARACTERS, usual: undefined },
  start: { allowed: ["empty", "fair"], usual: "empty" },
  side: { allowed: ["dark", "light"], usual: "light" },
  mode: { allowed: ["play", "replay", "puzzle"], usual: "play" },
  theme: { allowed: ["auto", "light", "dark", "sand"], usual: "auto" },
});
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
  "offers",
  "finish",
];
/** The controls that a serious game does without. */
const AIDS = ["undo", "redo", "hint", "finish"];

const TEXTS = /** @type {const} */ ([
  "position",
  "moves",
  "record",
  "lang",
  "storage-key",
  "controls",
  "clock",
  "ply",
]);
const FLAGS = /** @type {const} */ ([
  "threats",
  "sound",
  "locked",
  "serious",
  "face-to-face",
  "kiosk",
]);

/** @type {string[]} */
export const ATTRIBUTES = [...Object.keys(CHOICES), ...TEXTS, ...FLAGS];
export const START_ATTRIBUTES = [
  "size",
  "ending",
  "variant",
  "position",
  "moves",
  "record",
  "start",
  "clock",
];

/**
 * @template Text
 * @typedef {Text extends `${infer Value extends number}` ? Text | Value : Text} OrNumber
 */

/**
 * The attributes as JSX gives them.
 * @typedef {{ [Name in keyof typeof CHOICES]?: OrNumber<(typeof CHOICES)[Name]["allowed"][number]> }
 *   & { [Name in (typeof TEXTS)[number]]?: Name extends "ply" ? string | number : string }
 *   & { [Name in (typeof FLAGS)[number]]?: boolean | "" }} Attributes
 */

/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/**
 * Reads the attributes. One that is wrong is listed among the problems, and has its default.
 * @param {Element} element
 */
export function readSettings(element) {
  /** @type {Problem[]} */
  const problems = [];
  /** @type {(attribute: string, value: string, allowed: readonly string[]) => boolean} */
  const check = (attribute, value, allowed) => {
    if (allowed.includes(value)) return true;
    const params = { value, allowed: allowed.join(", ") };
    problems.push({ code: "bad-attribute", attribute, params });
    return false;
  };
  /** @param {keyof typeof CHOICES} name @returns {any} one of the attribute's allowed values */
  const choice = (name) => {
    const value = element.getAttribute(name)?.trim().toLowerCase();
    return value && check(name, value, CHOICES[name].allowed) ? value : CHOICES[name].usual;
  };

  const clock = element.getAttribute("clock")?.trim();
  if (clock && !timeControlOf(clock))
    problems.push({ code: "bad-attribute", wording: "bad-clock", attribute: "clock" });

  const ply = element.getAttribute("ply")?.trim();
  const isPly = /^\d+$/.test(ply ?? "");
  if (ply && !isPly) problems.push({ code: "bad-attribute", wording: "bad-ply", attribute: "ply" });

  /** @type {[Side, Character | undefined, number]} */
  const [side, character, level] = [choice("side"), choice("character"), Number(choice("level"))];
  const [serious, kiosk] = [element.hasAttribute("serious"), element.hasAttribute("kiosk")];
  const mode = choice("mode");
  const puzzle = mode === "puzzle";
  const asked = wordsOf(puzzle ? "" : (element.getAttribute("controls") ?? CONTROLS.join(" ")));
  const controls = asked.filter((name) => check("controls", name, CONTROLS));
  const settings = {
    start: {
      rules: /** @type {Rules} */ ({
        size: +choice("size"),
        ending: choice("ending"),
        variant: choice("variant"),
      }),
      position: element.getAttribute("position") || undefined,
      moves: wordsOf(element.getAttribute("moves") ?? "").join(" "),
      record: element.getAttribute("record") || undefined,
      fair: choice("start") === "fair",
      clock: timeControlOf(clock),
    },
    person: choice("opponent") === "computer" && !puzzle ? side : undefined,
    /** The side whose player sees the board upright. */
    near: side,
    strength: character ? { character } : { level },
    replay: mode === "replay",
    puzzle,
    ply: isPly ? Number(ply) : undefined,
    theme: choice("theme"),
    storageKey: (!kiosk && !puzzle && element.getAttribute("storage-key")) || undefined,
    controls: new Set(controls.filter((name) => !(serious && AIDS.includes(name)))),
    threats: !serious && element.hasAttribute("threats"),
    sound: element.hasAttribute("sound"),
    locked: element.hasAttribute("locked"),
    serious,
    faceToFace: element.hasAttribute("face-to-face"),
    kiosk,
  };
  return { settings, problems };
}

/**
 * The language tags that an element asks for: the nearest `lang`, even outside a shadow root, else the browser's.
 * @param {Element} element
 * @returns {readonly string[]}
 */
export function languagesOf(element) {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (tag) return [tag];
  const { host } = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  return host?.nodeType ? languagesOf(host) : navigator.languages;
}

/**
 * Warns of each attribute that is one slip away from one of ours. Any other may be a framework's.
 * @param {Element} element
 */
export function warnOfMisspellings(element) {
  /** A word, and what is left of it without any one letter. @param {string} word */
  const stems = (word) => [
    word,
    ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  for (const name of element.getAttributeNames().filter((name) => !ATTRIBUTES.includes(name))) {
    const theirs = stems(name);
    const meant = ATTRIBUTES.find((ours) => stems(ours).some((stem) => theirs.includes(stem)));
    if (meant)
      console.warn(`<seega-game> ignores the attribute "${name}". Did you mean "${meant}"?`);
  }
}
