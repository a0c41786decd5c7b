// The questions of New game, and what their answers come to.

import { h } from "../../common/dom.js";
import { emblem } from "../../element/emblems.js";
import { CHARACTERS, characterOf } from "../../game/characters.js";
import { VARIANTS, unlessStandard } from "../../game/terms.js";
import { SIDES } from "../../store/settings.js";
import { note } from "../pages/parts.js";
import { characterName, NAME_LENGTH } from "../play/names.js";
import { t, words } from "../shell/language.js";
import { checkbox, choice, textField, valuesOf } from "./fields.js";
import { aboutVariant, askClock, askEnding, askSide, askVariantAndSize } from "./terms.js";

/** @import { Choices } from "../../store/settings.js" */

/** Marks a question as one for one opponent or one variant only. @type {(answer: string, ...fields: HTMLElement[]) => HTMLElement} */
const onlyFor = (answer, ...fields) =>
  h("div", { class: "stack questions", "data-for": answer }, ...fields);

/** @type {(name: string, checked?: boolean) => HTMLElement} */
const option = (name, checked) => checkbox(t(`new.${name}`), name, checked, t(`new.${name}-note`));

/** @param {Choices} last */
function askRules(last) {
  const [variants, sizes] = askVariantAndSize(last);
  const notes = VARIANTS.filter(unlessStandard).map((each) => onlyFor(each, aboutVariant(each)));
  return [variants, ...notes, sizes];
}

/** @param {Choices} last */
export function questions(last) {
  const characters = choice(t("view.ladder"), "character", CHARACTERS, characterOf(last), (id) =>
    h("span", {}, emblem(id), characterName(id)),
  );
  characters.classList.add("characters");
  const names = SIDES.map((side) => {
    const label = t("new.side-name", { side: words.side(side) });
    return textField(label, side, last.names?.[side], NAME_LENGTH);
  });
  const opponent = last.opponent === "human" ? "human" : "computer";
  return [
    choice(t("new.opponent"), "opponent", ["computer", "human"], opponent),
    onlyFor("computer", characters),
    onlyFor("human", h("div", { class: "pairs" }, ...names)),
    onlyFor("computer", askSide(last.side), onlyFor("standard", note(t("new.favoured")))),
    ...askRules(last),
    askEnding(last.ending),
    askClock(last.clock),
    note(t("new.clock-note")),
    option("match", last.match),
    option("serious", last.serious),
    onlyFor("human", option("face-to-face", last.faceToFace)),
  ];
}

/** @param {HTMLFormElement} form */
export function showWhatApplies(form) {
  const { opponent, variant } = valuesOf(form);
  for (const group of form.querySelectorAll("[data-for]"))
    group.toggleAttribute("hidden", ![opponent, variant].includes(group.getAttribute("data-for")));
}

/** Answers that do not apply to the opponent are left out. @type {(form: HTMLFormElement) => Choices} */
export function readChoices(form) {
  const values = valuesOf(form);
  const { opponent, side, character, ending } = values;
  return {
    ...{ opponent, side, character, ending },
    variant: unlessStandard(values.variant),
    size: /** @type {Choices["size"]} */ (Number(values.size)),
    clock: values.clock || undefined,
    serious: values.serious && true,
    match: values.match && true,
    ...(opponent === "human" && {
      names: { dark: values.dark.trim(), light: values.light.trim() },
      faceToFace: values["face-to-face"] && true,
    }),
  };
}
