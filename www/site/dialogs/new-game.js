// One tap repeats the last game's choices. The questions are folded away below.

import { h } from "../../common/dom.js";
import { characterOf } from "../../game/characters.js";
import { rulesIn, timeControlOf } from "../../game/terms.js";
import { choices } from "../../store/settings.js";
import { link, note } from "../pages/parts.js";
import { characterName } from "../play/names.js";
import { begin } from "../play/start.js";
import { closeDialog } from "../shell/dialogs.js";
import { t, words } from "../shell/language.js";
import { showDialog } from "./dialog.js";
import { questions, readChoices, showWhatApplies } from "./questions.js";
export { default as strings } from "../play/strings?languages";

/** @import { Choices } from "../../store/settings.js" */

/** @type {(title: string, detail: Node | string) => (Node | string)[]} */
const label = (title, detail) => [h("b", {}, t(title)), " ", h("small", {}, detail)];

export function open() {
  const summary = new Text();
  const play = h("button", { class: "big", onclick: start }, ...label("view.play", summary));
  const quick = h("button", { onclick: start }, ...label("new.quick", t("new.quick-note")));
  const invite = link("live", "", "button");
  invite.append(...label("new.invite", t("new.invite-note")));
  const advice = note(t("new.quick-advice"));
  const again = h("button", { class: "primary", onclick: start }, t("new.start"));
  const quickAgain = h("button", { onclick: start }, t("new.quick"));
  const folded = h(
    "details",
    {},
    h("summary", {}, t("new.more")),
    h("div", { class: "stack questions" }, ...questions(choices.get()), advice),
    h("div", { class: "footer pairs starts" }, again, quickAgain),
  );
  const ways = h("div", { class: "ways" }, play, quick, invite);
  const form = h("form", { class: "new-game", onchange: follow }, ways, folded);

  function follow() {
    const chosen = readChoices(form);
    showWhatApplies(form);
    summary.textContent = describe(chosen);
    // Placing takes 24 turns on 7×7, and 40 on 9×9.
    const isLarge = chosen.size > 5;
    advice.hidden = !isLarge;
    for (const button of [play, again]) button.classList.toggle("primary", !isLarge);
    for (const button of [quick, quickAgain]) button.classList.toggle("primary", isLarge);
  }

  /** Enter clicks the first button too. A sandboxed frame would never see `submit`. @param {Event} event */
  async function start(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const chosen = readChoices(form);
    choices.update(() => chosen);
    const { opponent, side, match, serious, faceToFace, clock, names } = chosen;
    const isQuick = event.currentTarget === quick || event.currentTarget === quickAgain;
    /** @type {import("../../store/save.js").Pairing} */
    const pairing = {
      ...(opponent === "human"
        ? { kind: "local", faceToFace }
        : { kind: "computer", strength: { character: characterOf(chosen) } }),
      ...{ side, serious, match: match ? {} : undefined, start: isQuick ? "fair" : undefined },
    };
    const terms = { rules: rulesIn(chosen), clock: timeControlOf(clock), names };
    // After a failure, the dialog would hide the banner that tells of it.
    if (!(await begin(pairing, terms))) closeDialog();
  }

  follow();
  showDialog(t("new-game"), form);
  (quick.matches(".primary") ? quick : play).focus();
}

/** @param {Choices} chosen */
function describe({ opponent, character, side, variant, size, clock, match }) {
  const who =
    opponent === "computer" && character ? characterName(character) : t(`opponent.${opponent}`);
  const facts = [
    who,
    opponent !== "human" && words.side(side),
    variant && words.variant(variant),
    `${size}×${size}`,
    clock,
    match && t("new.match"),
  ];
  return facts.filter(Boolean).join(" · ");
}
