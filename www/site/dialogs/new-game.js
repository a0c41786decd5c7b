import { h } from "../../common/dom.js";
import { loadRules } from "../../game/rules.js";
import { choices, ENDINGS, LEVELS, OPPONENTS, SIDES, SIZES } from "../../store/settings.js";
import { startNew } from "../play/start.js";
import { t, words } from "../shell/language.js";
import { showDialog } from "./dialog.js";
import { checkbox, choice, note, valuesOf } from "./fields.js";

/** @import { Choices } from "../../store/settings.js" */

export async function open() {
  const rules = await loadRules();
  const last = choices.get();
  const side = choice(t("new.side"), "side", SIDES, last.side, (value) =>
    h("span", { class: `stone ${value}` }, words.side(value)),
  );
  const level = choice(t("new.level"), "level", LEVELS, last.level, (value) =>
    h("span", {}, `${value} `, h("small", {}, t(`level.${value}`))),
  );
  const match = checkbox(t("new.match"), "match", false);
  match.append(note(t("new.match-note")));

  const form = h(
    "form",
    { onchange: showWhatApplies },
    choice(t("new.opponent"), "opponent", OPPONENTS, last.opponent, (value) =>
      t(`opponent.${value}`),
    ),
    level,
    side,
    note(t("new.favoured")),
    match,
    choice(t("new.size"), "size", SIZES, last.size, (value) => `${value}×${value}`),
    choice(t("new.ending"), "ending", ENDINGS, last.ending, (value) => t(`ending.${value}`)),
    h(
      "div",
      { class: "footer" },
      h("button", { class: "primary", onclick: start }, t("new.start")),
    ),
  );

  function showWhatApplies() {
    const { opponent } = valuesOf(form);
    level.hidden = opponent !== "computer";
    side.hidden = opponent === "human";
    match.hidden = opponent === "link";
  }

  /** Enter clicks the button too. A sandboxed frame would never see `submit`. @param {Event} event */
  function start(event) {
    event.preventDefault();
    const { opponent, side, level, size, ending, match } = valuesOf(form);
    const chosen = /** @type {Choices} */ ({ opponent, side, level: +level, size: +size, ending });
    choices.update(() => chosen);
    startNew(rules, chosen, match && opponent !== "link" ? {} : undefined);
  }

  showWhatApplies();
  showDialog(t("new-game"), form);
}
