// What the site says beside the board: in a game by link, in a match, and once a game is over.

import { h } from "../../common/dom.js";
import { using } from "../../game/rules.js";
import { button } from "../shell/controls.js";
import { lang, t, words } from "../shell/language.js";
import { linkTo, sendLink } from "../shell/sending.js";
import { opposite, scoreMatch } from "./match.js";
import { counts, suggestLevel } from "./results.js";
import { startNew } from "./start.js";

/** @import { Rules } from "../../game/rules.js" */
/** @import { State } from "../../seega.js" */
/** @import { Match, Save } from "../../store/games.js" */
/** @import { Choices } from "../../store/settings.js" */

/** @typedef {{ says?: HTMLElement[], offers?: HTMLElement[] }} Prompt `offers` join the buttons. */
/** @typedef {(rules: Rules, save: Save, state: State) => Prompt} Prompter */

/** @param {...(string | undefined)} sentences */
const say = (...sentences) => h("p", {}, sentences.filter(Boolean).join(" "));

/** @type {(rules: Rules, save: Save) => string} */
const codeOf = ({ Game }, { snapshot }) =>
  using(Game.fromRecord(snapshot.record), (game) => game.link());

/** @type {Prompter} */
export function promptFor(rules, save, state) {
  if (state.outcome) {
    const isMatch = save.match && !save.match.closed;
    const { says, offers = [] } = (isMatch ? afterMatchGame : afterGame)(rules, save, state);
    const review = h("a", { class: "button", href: `#review/${codeOf(rules, save)}` }, t("review"));
    return { says, offers: [...offers, review] };
  }
  if (save.match) return { says: [matchStatus(save)] };
  return save.opponent === "link" ? byLink(rules, save, state) : {};
}

/** The choices for a game like this one, with colours swapped. @type {(save: Save, state: State) => Choices} */
const swapped = ({ opponent, level, side }, { size, ending }) => ({
  opponent,
  level,
  size: /** @type {Choices["size"]} */ (size),
  ending,
  side: opposite(side),
});

/** @type {(key: string, rules: Rules, save: Save) => HTMLElement} */
const sendButton = (key, rules, save) =>
  button(t(key), () => sendLink(linkTo(`game/${codeOf(rules, save)}`)), "primary");

/** @type {Prompter} */
function byLink(rules, save, state) {
  if (state.side !== save.side) {
    const waiting = say(t("link.waiting", { side: words.side(state.side) }));
    return { says: [waiting], offers: [sendButton("link.send", rules, save)] };
  }
  const last = state.history.at(-1);
  const played = last && t("link.played", { side: words.side(last.side), turn: last.turn });
  return { says: [say(played, t("link.yours", { side: words.side(save.side) }))] };
}

/** @type {Prompter} */
function afterGame(rules, save, state) {
  const { opponent, level } = save;
  const again = swapped(save, state);
  const label =
    opponent === "human"
      ? t("rematch.two-players")
      : t("rematch", { side: words.side(again.side) });
  /** @param {string} [className] */
  const rematch = (className) => button(label, () => startNew(rules, again), className);
  if (opponent === "link")
    return { offers: [sendButton("link.send-result", rules, save), rematch()] };
  if (opponent === "human") return { says: [say(t("rematch.swap"))], offers: [rematch("primary")] };

  const next = counts(save) && suggestLevel(rules, level);
  if (!next) return { offers: [rematch("primary")] };
  const tryNext = () => startNew(rules, { ...again, level: next, side: "light" });
  return {
    says: [
      say(t(next > level ? "streak.wins" : "streak.losses")),
      button(t("streak.try", { level: next }), tryNext, "primary"),
    ],
    offers: [rematch()],
  };
}

/** @param {Save} save */
function matchStatus({ match, opponent, side }) {
  const seats = opponent === "human" ? t("match.first-player", { side: words.side(side) }) : "";
  return say(t("match.game", { number: match?.first ? 2 : 1 }), seats);
}

/** @type {Prompter} */
function afterMatchGame(rules, save, state) {
  /** @type {(key: string, match: Match) => HTMLElement} */
  const next = (key, match) =>
    button(t(key), () => startNew(rules, swapped(save, state), match), "primary");
  const first = save.match?.first;
  if (!first) {
    const second = next("match.next", { first: save.snapshot.record });
    return { says: [matchStatus(save)], offers: [second] };
  }
  const firstEnd = using(rules.Game.fromRecord(first), (game) => game.state());
  const { games, stones, lead } = scoreMatch(firstEnd, state, save.side);
  /** The winner's figure comes first. @param {number[]} figures */
  const pair = (figures) => {
    const [ours, theirs] = (lead < 0 ? figures.toReversed() : figures).map((figure) =>
      figure.toLocaleString(lang, { numberingSystem: "latn" }),
    );
    return t("match.pair", { ours, theirs });
  };
  const score = t("match.score", { games: pair(games), stones: pair(stones) });
  return {
    says: [h("p", {}, h("b", { class: "verdict" }, verdict(save, lead)), " ", score)],
    offers: [next("match.again", {})],
  };
}

/** @type {(save: Save, lead: number) => string} */
function verdict({ opponent }, lead) {
  if (!lead) return t("match.drawn");
  if (opponent === "human") return t("match.player-won", { number: lead > 0 ? 1 : 2 });
  return t(lead > 0 ? "match.won" : "match.lost");
}
