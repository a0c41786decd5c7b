// Shows the view that the address names: `#name`, or `#name/and/its/path`.

import { h } from "../../common/dom.js";
import { showTitle } from "./attention.js";
import { closeDialog } from "./dialogs.js";
import { HistoryEntry } from "./history-entry.js";
import { prepare, showLanguage, t, withNotation } from "./language.js";
import { forgetFailure, withRecovery } from "./recovery.js";

/** @import { Context, Lazy, Shared, View } from "./view.js" */

const BOARD = "play";

/** Whether the address needs no repair, and so need not wait for the wasm. */
const isClean = () => /^[^#%]*(#[a-z\d/]*)?$/.test(location.search + location.hash);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Lazy<View>} */
let views = {};

/** The view for an address that names none. */
let landing = () => BOARD;

/** The view on show, or on its way. @type {{ leaving: AbortController, entry: HistoryEntry, describe?: () => Shared } | undefined} */
let shown;

/** Shows the view in the address, now and whenever the address changes. @type {(table: Lazy<View>, byDefault: () => string) => Promise<void>} */
export async function startRouter(table, byDefault) {
  [views, landing] = [table, byDefault];
  await followLanguage();
  addEventListener("hashchange", showRoute);
  await withRecovery("view", mountView);
}

/** Goes to a route, even the one on show. @param {string} route */
export function navigate(route) {
  shown?.entry.settle();
  if ((location.hash || `#${BOARD}`) !== `#${route}`) history.pushState(null, "", `#${route}`);
  return showRoute();
}

/** Goes to a route in place of the one on show, to which Back will not return. @param {string} route */
export function redirect(route) {
  history.replaceState(null, "", `#${route}`);
  return showRoute();
}

/** Shows the page afresh in the language of the settings, and says whether that worked. */
export const followLanguage = () =>
  withRecovery("language", async () => {
    await showLanguage();
    if (shown) await withRecovery("view", mountView);
  });

/** Aborts when the view on show leaves. */
export const viewSignal = () => (shown?.leaving ?? new AbortController()).signal;

/** What the view on show has to share. @returns {Shared} */
export const onShow = () => shown?.describe?.() ?? { route: location.hash.slice(1) };

/** The parts of the route in the address, whatever chat and mail programs have done to it. */
async function currentRoute() {
  const route = isClean() ? location.hash.slice(1) : (await withNotation()).routeIn(location.href);
  return route.split("/").filter(Boolean);
}

async function showRoute() {
  closeDialog();
  forgetFailure("dialog");
  forgetFailure("prompts");
  await withRecovery("view", () => mountView(true));
}

async function mountView(takesFocus = false) {
  shown?.entry.settle();
  shown?.leaving.abort();
  const leaving = new AbortController();
  const { signal } = leaving;
  const entry = new HistoryEntry(signal);
  /** @type {NonNullable<typeof shown>} */
  const mine = (shown = { leaving, entry });

  const route = await currentRoute();
  if (signal.aborted) return;
  const isKnown = Object.hasOwn(views, route[0]);
  const [name, ...path] = isKnown ? route : [landing()];
  /** @type {Context} */
  const context = {
    path,
    signal,
    setPath: (...parts) => entry.update({ hash: `#${[name, ...parts].join("/")}` }),
    draft: entry.draft,
    keepDraft: (draft) => entry.update({ draft }),
    onShare: (describe) => void (mine.describe = describe),
  };
  if (isKnown || name !== BOARD) context.setPath(...path);

  const container = h("section", { class: "view", tabindex: "-1", "data-view": name });
  main.replaceChildren(container);
  // A screen reader starts reading there.
  if (takesFocus) container.focus();
  markRoute(name);
  try {
    const view = await views[name]();
    if (name !== BOARD) await prepare(view);
    if (!signal.aborted) container.append(...[(await view.mount(context, container)) ?? []].flat());
  } catch (error) {
    if (signal.aborted) return;
    leaving.abort();
    container.replaceChildren();
    throw error;
  }
}

/** Marks the entry of the navigation that a view is, or is found under. @param {string} name */
function markRoute(name) {
  const link = document.querySelector(`nav :is([href="#${name}"], [data-views~="${name}"])`);
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  link?.setAttribute("aria-current", link.matches(`[href="#${name}"]`) ? "page" : "true");
  showTitle(link && name !== BOARD ? t(`view.${name}`) : "");
}
