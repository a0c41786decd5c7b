// The player's settings, and how they reach the page and its boards.

import { chooseLanguage, direction, LANGUAGES, translator } from "../common/language.js";
import { loadWords, Words } from "../element/words.js";
import { store } from "./storage.js";
import english from "./strings/en.js";

/**
 * @typedef {object} Settings
 * @property {import("./view.js").Language} [lang] absent while the browser's language is followed
 * @property {string} theme one of `THEMES`
 * @property {boolean} sound
 * @property {boolean} threats
 * @property {boolean} offerLessons
 */

/** @type {Record<import("./view.js").Language, () => Promise<{ default: typeof english }>>} */
const STRINGS = {
  en: async () => ({ default: english }),
  it: () => import("./strings/it.js"),
  ar: () => import("./strings/ar.js"),
};

export const THEMES = ["auto", "light", "dark"];

export const settings = store(
  "settings",
  /** @type {Settings} */ ({ theme: "auto", sound: true, threats: false, offerLessons: true }),
  ({ lang = "en", theme }) => LANGUAGES.includes(lang) && THEMES.includes(theme),
);

/** The language on show. @type {import("./view.js").Language} */
export let lang = "en";

/** Translates a key of the site's own strings into the language on show. */
export let t = translator(lang, english);

/** The element's own words, for sides, results and refusals. */
export let words = new Words();

const root = document.documentElement;

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  settings.update((old) => ({ ...old, ...change }));
  showTheme();
  document.querySelectorAll("seega-game").forEach(applySettings);
}

/** @param {Element} board a `<seega-game>` */
export function applySettings(board) {
  const { theme, sound, threats } = settings.get();
  board.setAttribute("lang", lang);
  board.setAttribute("theme", theme);
  board.toggleAttribute("sound", sound);
  // In a lesson or a puzzle the marks would give the answer away.
  if (board.id === "board") board.toggleAttribute("threats", threats);
}

export function showTheme() {
  root.dataset.theme = settings.get().theme;
  const ground = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

/** Loads the chosen language and rewords the parts of the page that are always there. */
export async function showLanguage() {
  const chosen = settings.get().lang ?? chooseLanguage(navigator.languages);
  const [strings, loaded] = await Promise.all([STRINGS[chosen](), loadWords(chosen)]);
  t = translator(chosen, strings.default);
  words = loaded;
  lang = root.lang = chosen;
  root.dir = direction(lang);
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = t(node.getAttribute("data-text") ?? "");
  }
}
