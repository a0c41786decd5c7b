// What comes before a live game. Each form says what a relay can see, and nothing has connected yet.

import { h } from "../../common/dom.js";
import { engine, isAborted } from "../../game/engine.js";
import { using } from "../../game/rules.js";
import { LONGEST_NAME, tidyName } from "../../live/message.js";
import { Table } from "../../live/table.js";
import { GRACE_MS } from "../../live/timing.js";
import { choices, settings, SIDES, SIZES } from "../../store/settings.js";
import { choice, note, textField, valuesOf } from "../dialogs/fields.js";
import { changeSettings } from "../shell/appearance.js";
import { t, words } from "../shell/language.js";
import { withRecovery } from "../shell/recovery.js";
import { redirect } from "../shell/router.js";
import { keepSeat, routeOf } from "./seats.js";

/** @import { Rules } from "../../game/rules.js" */
/** @import { Terms } from "../../live/message.js" */
/** @import { Context } from "../shell/view.js" */
/** @import { Visit } from "./session.js" */

const STARTS = ["empty", "fair"];
const CLOCKS = ["", "3+2", "5+3", "10+5"];

/** @param {string} key */
export const refusal = (key) =>
  h(
    "div",
    { class: "page" },
    h("h1", {}, t("live.title")),
    h("p", { class: "error", role: "alert" }, t(key)),
    h("a", { class: "button primary", href: "#play" }, t("view.play")),
  );

/** @param {string[]} relays */
function disclosure(relays) {
  const hosts = relays.map((url) => url.replace(/^wss?:\/\/|\/$/g, ""));
  return h("p", { class: "card disclosure" }, t("live.disclosure", { relays: hosts }));
}

/** @param {string | undefined} name */
const nameField = (name = settings.get().name) =>
  textField(t("live.name", { most: LONGEST_NAME }), "name", name, LONGEST_NAME);

/** @param {HTMLFormElement} form */
function takeName(form) {
  const name = tidyName(valuesOf(form).name);
  changeSettings({ name });
  return name;
}

/** Enter clicks the first button too. A sandboxed frame would never see `submit`. @type {(label: string, action: () => unknown, className?: string) => HTMLElement} */
const submit = (label, action, className) =>
  h("button", { class: className, onclick: (event) => (event.preventDefault(), action()) }, label);

/** @type {(relays: string[], onAnswer: (visit: Visit) => void) => HTMLElement} */
export function joinForm(relays, onAnswer) {
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "page live-form" },
    h("h1", {}, t("live.invited")),
    disclosure(relays),
    nameField(),
    submit(t("live.join"), () => onAnswer({ name: takeName(form), plays: true }), "primary"),
    submit(t("live.watch"), () => onAnswer({ name: "", plays: false })),
  );
  return form;
}

/** @type {(rules: Rules, relays: string[], context: Context) => HTMLElement} */
export function createForm(rules, relays, { draft, keepDraft, signal }) {
  const { side, size, ending } = choices.get();
  const last = { side, size, start: STARTS[0], clock: "", ...Object(draft) };
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "page live-form", oninput: () => keepDraft(valuesOf(form)) },
    h("h1", {}, t("live.invite")),
    disclosure(relays),
    nameField(last.name),
    choice(t("new.side"), "side", SIDES, last.side, (value) =>
      h("span", { class: `stone ${value}` }, words.side(value)),
    ),
    choice(t("new.size"), "size", SIZES, Number(last.size), (value) => `${value}×${value}`),
    choice(t("live.start"), "start", STARTS, last.start, (value) => t(`live.start.${value}`)),
    choice(t("live.clock"), "clock", CLOCKS, last.clock, (value) => value || t("live.no-clock")),
    note(t("live.clock-note", { seconds: GRACE_MS / 1000 })),
    h("div", { class: "live-footer" }, submit(t("live.create"), create, "primary")),
  );

  async function create() {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await withRecovery("dialog", async () => {
      const terms = await termsOf(rules, { ending, ...valuesOf(form) }, signal);
      if (signal.aborted) return;
      const table = Table.open(rules, terms, takeName(form));
      keepSeat(rules, table);
      await redirect(routeOf(table.papers));
    });
    form.ariaBusy = null;
  }

  return form;
}

/** @type {(rules: Rules, answers: Record<string, any>, signal: AbortSignal) => Promise<Terms>} */
async function termsOf({ Game }, answers, signal) {
  const { side, ending, start, clock } = answers;
  const [minutes, increment] = clock.split("+").map(Number);
  const size = /** @type {Terms["size"]} */ (Number(answers.size));
  /** @type {Terms} */
  const terms = { side, size, ending, clock: clock ? [60 * minutes, increment] : undefined };
  if (start !== "fair") return terms;
  try {
    const record = await engine.fairStart({ size, ending }, signal);
    return { ...terms, position: using(Game.fromRecord(record), (game) => game.position()) };
  } catch (error) {
    if (isAborted(error)) return terms;
    throw error;
  }
}
