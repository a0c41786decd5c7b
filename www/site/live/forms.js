// What comes before a game with a friend. Each form says what a relay can see, and nothing has connected yet.

import { h } from "../../common/dom.js";
import { engine } from "../../game/engine.js";
import { rulesIn, timeControlOf } from "../../game/terms.js";
import { graceSeconds } from "../../game/wasm.js";
import { LiveGame } from "../../live/game.js";
import { LONGEST_NAME, tidyName } from "../../live/message.js";
import { liveRoute } from "../../store/live.js";
import { choices, settings } from "../../store/settings.js";
import { choice, submit, textField, valuesOf } from "../dialogs/fields.js";
import { aboutVariant, askClock, askEnding, askSide, askVariantAndSize } from "../dialogs/terms.js";
import { note } from "../pages/parts.js";
import { launch, startNew } from "../play/start.js";
import { changeSettings } from "../shell/appearance.js";
import { t, words } from "../shell/language.js";
import { redirect } from "../shell/router.js";
import { FollowedGame } from "./sessions.js";

/** @import { RelayPool } from "../../live/pool.js" */
/** @import { Variant } from "../../seega.js" */
/** @import { Context } from "../shell/view.js" */

const STARTS = ["empty", "fair"];

/** @type {(title: string, pool: RelayPool, ...fields: (HTMLElement | false)[]) => HTMLFormElement} */
function formFor(title, { urls }, ...fields) {
  const relays = urls.map((url) => url.replace(/^wss?:\/\/|\/$/g, ""));
  const disclosure = t(relays.length ? "live.disclosure" : "live.no-relays", { relays });
  const about = h("p", { class: "card note disclosure" }, disclosure);
  return h("form", { class: "page live-form" }, h("h1", {}, t(title)), about, ...fields);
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

/** @type {(pool: RelayPool, purpose: string, variant: Variant | undefined, enter: (applicant?: string) => void) => HTMLElement} */
export function joinForm(pool, purpose, variant, enter) {
  const rules =
    !!variant &&
    h(
      "div",
      {},
      h("h2", {}, t("live.rules", { variant: words.variant(variant) })),
      aboutVariant(variant),
    );
  const look = purpose === "invite" ? undefined : "primary";
  const goOn = submit(t(`live.enter.${purpose}`), () => enter(), look);
  if (purpose !== "invite") return formFor(`live.entry.${purpose}`, pool, rules, goOn);
  const join = submit(t("live.join"), () => enter(takeName(form)), "primary");
  const form = formFor("live.entry.invite", pool, rules, nameField(), join, goOn);
  return form;
}

/** A site with no relay has its games go by turn links. @type {(pool: RelayPool, context: Context) => HTMLElement} */
export function inviteForm(pool, { draft, keepDraft, signal }) {
  const last = { ...choices.get(), name: undefined, start: STARTS[0], clock: "", ...Object(draft) };
  const isLive = pool.urls.length > 0;
  const form = formFor(
    "live.invite",
    pool,
    nameField(last.name),
    askSide(last.side),
    ...askVariantAndSize(last),
    askEnding(last.ending),
    choice(t("live.start"), "start", STARTS, last.start, (value) => t(`live.start.${value}`)),
    isLive && askClock(last.clock),
    isLive && note(t("live.clock-note", { seconds: graceSeconds() })),
    h("div", { class: "footer live-footer" }, submit(t("live.create"), create, "primary")),
  );
  form.addEventListener("input", () => keepDraft(valuesOf(form)));

  async function create() {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await launch(invite);
    form.ariaBusy = null;
  }

  async function invite() {
    const { side, start, clock, ...values } = valuesOf(form);
    const [rules, name] = [
      rulesIn({ ...values, size: /** @type {any} */ (+values.size) }),
      takeName(form),
    ];
    const position = start === "fair" ? await engine.fairStart(rules, signal) : undefined;
    if (!isLive) {
      const terms = { rules, position, names: { [side]: name } };
      return startNew({ kind: "link", side, start: position ? "fair" : undefined }, terms);
    }
    const game = LiveGame.open({ side, ...rules, position, clock: timeControlOf(clock) }, name);
    new FollowedGame(game, pool).keep();
    await redirect(liveRoute(game.seat));
  }

  return form;
}
