// My games: those in progress, those finished, the results by level, and anything set aside.

import { h, icon } from "../common/dom.js";
import { button, note } from "./controls.js";
import { FORM_STYLES, showDialog } from "./dialogs/dialog.js";
import { shareSave } from "./dialogs/share.js";
import { loadAll, resultFor, results } from "./history.js";
import { closeDialog, openDialog } from "./router.js";
import { LEVELS, withGame } from "./saves.js";
import { lang, t, words } from "./settings.js";
import { download } from "./sharing.js";
import { show } from "./start.js";
import { ASIDE, names, readText } from "./storage.js";
import { deleteGame } from "./tab.js";

/** @import { LoadedSlot } from "./saves.js" */
/** @import { Context } from "./view.js" */

const RESULTS = ["won", "drawn", "lost"];
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/** @type {import("./view.js").View["mount"]} */
export async function mount(container, context) {
  const [{ games, unreadable }] = await Promise.all([loadAll(), context.loadStyles(FORM_STYLES)]);
  /** @type {(key: string, items: HTMLElement[]) => HTMLElement[]} */
  const list = (key, items) =>
    items.length ? [h("h2", {}, t(key)), h("ul", { class: "games" }, ...items)] : [];
  /** @param {boolean} over */
  const rows = (over) =>
    games
      .filter((slot) => isOver(slot, games) === over)
      .map((slot) => gameRow(slot, over, context));

  container.append(
    h(
      "div",
      { class: "page history" },
      h(
        "div",
        { class: "row" },
        h("h1", {}, t("view.games")),
        button(t("import"), () => openDialog("import")),
      ),
      !games.length && h("p", { class: "muted" }, t("games.none")),
      ...list("games.unfinished", rows(false)),
      ...resultsTable(games),
      ...list("games.finished", rows(true)),
      ...list(
        "games.aside",
        [...unreadable, ...names(ASIDE)].map((name) => asideRow(name, context)),
      ),
    ),
  );
  return () => {};
}

/**
 * The first game of a match stays in progress until the second is begun from it.
 * @param {LoadedSlot} slot
 * @param {LoadedSlot[]} games
 */
function isOver({ save: { match, snapshot }, state }, games) {
  if (!state.outcome) return false;
  return !match || !!match.first || games.some(({ save }) => save.match?.first === snapshot.record);
}

/**
 * @param {LoadedSlot} slot
 * @param {boolean} over
 * @param {Context} context
 */
function gameRow(slot, over, context) {
  const { save, state } = slot;
  const date = new Date(save.changed).toLocaleString(lang, {
    dateStyle: "medium",
    timeStyle: "short",
    numberingSystem: "latn",
  });
  const facts = [
    `${state.size}×${state.size}`,
    t("games.turns", { count: state.history.length }),
    date,
  ];
  const replay = async () =>
    context.navigate(`review/${await withGame(save.snapshot.record, (game) => game.link())}`);
  const details = facts.flatMap((fact, index) => [index ? " · " : "", h("bdi", {}, fact)]);
  return row(
    h("div", {}, h("p", {}, ...title(slot)), h("p", { class: "note" }, ...details)),
    [
      !over && button(t("games.resume"), () => show(slot), "primary"),
      button(t("games.replay"), replay, over ? undefined : "quiet"),
      button(t("games.export"), () => shareSave(save), "quiet"),
    ],
    () => discard(slot.name, context),
  );
}

/** @param {LoadedSlot} slot */
function title({ save: { opponent, side, level }, state }) {
  const { outcome, tags } = state;
  const named = tags.Dark && tags.Light && t("games.named", { dark: tags.Dark, light: tags.Light });
  const players = named || t(`games.${opponent}`, { side: words.side(side), level });
  if (!outcome) return [players];
  const result = opponent === "human" ? undefined : resultFor(side, outcome.result);
  return [
    h("b", { class: result }, result ? t(`games.${result}`) : words.result(state)),
    " · ",
    players,
  ];
}

/**
 * @param {string} name
 * @param {Context} context
 */
const asideRow = (name, context) =>
  row(
    h("div", {}, h("p", {}, h("span", { class: "notation" }, name)), note(t("games.aside-note"))),
    [button(t("share.download"), () => download("seega-data.txt", readText(name) ?? ""))],
    () => discard(name, context),
  );

/** @type {(about: HTMLElement, actions: (HTMLElement | false)[], onDelete: () => void) => HTMLElement} */
function row(about, actions, onDelete) {
  const label = t("games.delete");
  const onclick = () => {
    const answers = [button(t("cancel"), closeDialog), button(label, onDelete, "danger")];
    const question = h("form", {}, about.cloneNode(true), h("div", { class: "row" }, ...answers));
    showDialog(t("games.delete-question"), question);
  };
  const bin = h(
    "button",
    { class: "quiet bin", "aria-label": label, title: label, onclick },
    icon(BIN),
  );
  return h("li", { class: "card row" }, about, h("div", { class: "row" }, ...actions, bin));
}

/** @type {(name: string, context: Context) => void} */
function discard(name, context) {
  deleteGame(name);
  context.navigate("games");
}

/** @param {LoadedSlot[]} games */
function resultsTable(games) {
  const all = results(games);
  const rows = LEVELS.flatMap((level) => {
    const played = all.filter((game) => game.level === level);
    const counts = RESULTS.map((wanted) =>
      h("td", {}, `${played.filter(({ result }) => result === wanted).length}`),
    );
    return played.length
      ? [h("tr", {}, h("th", { scope: "row" }, `${level} · ${t(`level.${level}`)}`), ...counts)]
      : [];
  });
  if (!rows.length) return [];
  const headings = ["new.level", ...RESULTS.map((result) => `games.all-${result}`)];
  const head = h("tr", {}, ...headings.map((key) => h("th", { scope: "col" }, t(key))));
  return [
    h("h2", {}, t("games.results")),
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
  ];
}
