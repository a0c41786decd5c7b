// Shows the view that the address names: `#name` or `#name/argument`.

import { adoptStyles, h } from "../common/dom.js";
import { banner, notify } from "./notices.js";
import { applySettings, changeSettings, lang, t } from "./settings.js";
import { store } from "./storage.js";

/** @type {Record<string, () => Promise<import("./view.js").View>>} */
const VIEWS = {
  play: () => import("./play.js"),
  game: () => import("./open-link.js"),
  games: () => import("./games.js"),
  lessons: () => import("../learn/lessons.js"),
  rules: () => import("../learn/rules.js"),
  puzzles: () => import("../learn/puzzles.js"),
  review: () => import("../learn/review.js"),
};

/** @type {Record<string, () => Promise<{ open: () => unknown }>>} */
const DIALOGS = {
  import: () => import("./dialogs/import.js"),
  "new-game": () => import("./dialogs/new-game.js"),
  settings: () => import("./dialogs/settings.js"),
  share: () => import("./dialogs/share.js"),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** The view on show, or on its way. @type {{ container: HTMLElement, cleanUp?: () => void }} */
let shown;

/** Mounts the view in the address, afresh. With `focus`, a screen reader starts reading there. */
export async function showRoute({ focus = false } = {}) {
  closeDialog();
  // On its way through a chat, a link may have had its case changed or its slash escaped.
  const [, route, argument] = /^#?([a-z]*)(?:\/|%2f)?(.*)/i.exec(location.hash) ?? [];
  const name = Object.keys(VIEWS).find((view) => view === route.toLowerCase()) ?? "play";
  const container = h("section", { class: "view", tabindex: "-1", "data-view": name });
  shown?.cleanUp?.();
  shown = { container };
  const isShown = () => shown.container === container;
  main.replaceChildren(container);
  markRoute(name);
  if (focus) container.focus();
  try {
    const view = await VIEWS[name]();
    if (!isShown()) return;
    const cleanUp = await view.mount(container, contextFor(name, argument));
    if (isShown()) shown.cleanUp = cleanUp;
    else cleanUp();
  } catch (error) {
    reportFailure(error);
  }
}

/** Goes to a route, even the one on show. @param {string} route */
export function navigate(route) {
  if ((location.hash || "#play") !== `#${route}`) history.pushState(null, "", `#${route}`);
  return showRoute({ focus: true });
}

/** For a part of the site that would not load or run. @param {unknown} error */
export function reportFailure(error) {
  console.error(error);
  banner(t("load-failed"));
}

/** @param {string} name */
export const openDialog = (name) =>
  DIALOGS[name]()
    .then((dialog) => dialog.open())
    .catch(reportFailure);

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  // Closing hands the focus back to where it was; removing alone would not.
  dialog?.close();
  dialog?.remove();
}

/** @param {string} css */
export const loadStyles = async (css) => adoptStyles(document, css);

/** @param {string} name */
function markRoute(name) {
  const link = document.querySelector(`nav [href="#${name}"]`);
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  link?.setAttribute("aria-current", "page");
  document.title = link && name !== "play" ? `${link.textContent} · ${t("name")}` : t("name");
  if (name === "lessons") changeSettings({ offerLessons: false });
}

/**
 * @param {string} name
 * @param {string} argument
 * @returns {import("./view.js").Context}
 */
const contextFor = (name, argument) => ({
  argument,
  lang,
  navigate,
  setArgument: (text) => history.replaceState(null, "", text ? `#${name}/${text}` : `#${name}`),
  applySettings,
  loadStyles,
  store,
  startGame: async (request) => (await import("./start.js")).playOn(request),
  notify,
});
