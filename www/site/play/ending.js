// The end of a game: what the opponent says, what it did to the medals and the rating, and the best thing to do next.

import { h } from "../../common/dom.js";
import { CHARACTERS, characterOf } from "../../game/characters.js";
import { changeIn, isProvisional } from "../../store/glicko.js";
import { GUIDED, lessons } from "../../store/progress.js";
import { hasPlayed, markOf, results } from "../../store/results.js";
import { MEDALS, earning, medalIcon } from "../ladder/medals.js";
import { ratingHistory } from "../ladder/rating.js";
import { link } from "../pages/parts.js";
import { button } from "../shell/controls.js";
import { t, words } from "../shell/language.js";
import { sendButton } from "./by-link.js";
import { characterName } from "./names.js";
import { likeThis, reviewLink, say, swapped } from "./prompt.js";
import { begin, challenge } from "./start.js";
import { saying } from "./voices.js";

/** @import { Prompter, ShownGame } from "./prompt.js" */

/** @type {Prompter} */
export function afterGame(game) {
  const { save } = game;
  if (save.kind === "guided") lessons.add([GUIDED]);
  if (save.strength) {
    const news = h("p", {}, ...medalNews(game), ratingNews(game));
    return { says: [...farewell(game), news], offers: nextSteps(game) };
  }
  const [pairing, terms] = swapped(game);
  const rematch = () => begin(pairing, terms);
  const offers =
    save.kind === "link"
      ? [
          sendButton(save, "link.send-result"),
          button(t("rematch", { side: words.side(pairing.side) }), rematch),
        ]
      : [button(t("rematch.two-players"), rematch, "primary")];
  const says = save.kind === "local" ? [say(t("rematch.swap"))] : [];
  return { says, offers: [...offers, reviewLink(save.snapshot.record)] };
}

/** What the opponent has to say of the result. @param {ShownGame} game */
function farewell({ save: { strength, side }, state }) {
  const [character, result] = [strength?.character, state.outcome?.result];
  if (!character || result === "draw") return [];
  return [h("p", { class: "saying" }, ...saying(character, result === side ? "beaten" : "wins"))];
}

/** @param {ShownGame} game */
function medalNews({ name, save }) {
  const character = save.strength?.character;
  const earned = MEDALS.filter(
    (medal) => character && earning(results.get(), character, medal)?.game === name,
  );
  return earned.length
    ? [...earned.map(medalIcon), " ", h("b", {}, t(`end.medal.${earned.at(-1)}`)), " "]
    : [];
}

/** @param {ShownGame} game */
export function ratingNews({ name, save, state }) {
  if (!save.strength?.character || save.kind === "guided") return undefined;
  const step = ratingHistory(results.get()).find(({ game }) => game === name);
  const rules = save.summary.variant ? "variant" : "rules";
  if (!step)
    return t(`unrated.${markOf(save) ?? (hasPlayed(state, save.side) ? rules : "unplayed")}`);
  if (step.at !== save.changed && markOf(save)) return t("unrated.ended-before");
  return t(isProvisional(step.after) ? "end.provisional" : "end.rating", changeIn(step));
}

/** The person keeps their colour: Dark is the harder side, and nobody is sent to it unasked. @param {ShownGame} game */
function nextSteps(game) {
  const { kind, side, strength = {}, snapshot } = game.save;
  const winner = game.state.outcome?.result;
  const [pairing, terms] = likeThis(game);
  const again = (className = "") =>
    kind === "guided"
      ? link("guide", t("end.again"), `button ${className}`)
      : button(t("end.again"), () => begin(pairing, terms), className);

  if (winner !== side && winner !== "draw")
    return [reviewLink(snapshot.record, "primary"), again()];
  const next = CHARACTERS[CHARACTERS.indexOf(characterOf(strength)) + 1];
  const review = reviewLink(snapshot.record);
  if (winner === "draw" || !next || kind === "practice") return [again("primary"), review];
  const climb = () => challenge(next, pairing, terms);
  return [
    button(t("end.next", { name: characterName(next) }), climb, "primary"),
    kind === "guided" ? link("learn", t("view.learn"), "button") : review,
  ];
}
