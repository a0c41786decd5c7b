// What the site says beside the board: in a game by link, in a match, and once a game is over.

import { h } from "../common/dom.js";
import { button } from "./controls.js";
import { loadAll, suggestLevel } from "./history.js";
import { scoreMatch } from "./match.js";
import { opposite, withGame } from "./saves.js";
import { lang, t, words } from "./settings.js";
import { linkTo, sendLink } from "./sharing.js";
import { startNew } from "./start.js";

/** @import { State } from "../seega.js" */
/** @import { Choices, Save } from "./saves.js" */

/** @typedef {{ says?: HTMLElement[], offers?: HTMLElement[] }} Prompt `offers` join the buttons. */

/** @param {...(string | undefined)} sentences */
const say = (...sentences) => h("p", {}, sentences.filter(Boolean).join(" "));

/** @type {(save: Save, state: State) => Promise<Prompt>} */
export async function promptFor(save, state) {
  const code = await withGame(save.snapshot.record, (game) => game.link());
  if (!state.outcome) return save.match ? { says: [matchStatus(save)] } : byLink(save, state, code);

  const { says, offers = [] } = await (save.match
    ? afterMatchGame(save, state)
    : afterGame(save, state, code));
  return {
    says,
    offers: [...offers, h("a", { class: "button", href: `#review/${code}` }, t("review"))],
  };
}

/**
 * Starts the next game like this one, with colours swapped.
 * @type {(save: Save, state: State, change?: Partial<Choices>, match?: Save["match"]) => Promise<void>}
 */
const again = ({ opponent, level, side }, { size, ending }, change, match) =>
  startNew({ opponent, level, size, ending, side: opposite(side), ...change }, match);

/** @type {(key: string, code: string) => HTMLElement} */
const sendButton = (key, code) => button(t(key), () => sendLink(linkTo(code)), "primary");

/** @type {(save: Save, state: State, code: string) => Prompt} */
function byLink({ side }, state, code) {
  if (state.side !== side) {
    const waiting = say(t("link.waiting", { side: words.side(state.side) }));
    return { says: [waiting], offers: [sendButton("link.send", code)] };
  }
  const last = state.history.at(-1);
  const played = last && t("link.played", { side: words.side(last.side), turn: last.turn });
  return { says: [say(played, t("link.yours", { side: words.side(side) }))] };
}

/** @type {(save: Save, state: State, code: string) => Promise<Prompt>} */
async function afterGame(save, state, code) {
  const { opponent, side, level, practice } = save;
  const label =
    opponent === "human"
      ? t("rematch.two-players")
      : t("rematch", { side: words.side(opposite(side)) });
  /** @param {string} [className] */
  const rematch = (className) => button(label, () => again(save, state), className);
  if (opponent === "link") return { offers: [sendButton("link.send-result", code), rematch()] };
  if (opponent === "human") return { says: [say(t("rematch.swap"))], offers: [rematch("primary")] };

  const next = !practice && suggestLevel((await loadAll()).games, level);
  if (!next) return { offers: [rematch("primary")] };
  const tryNext = () => again(save, state, { level: next, side: "light" });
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

/** @type {(save: Save, state: State) => Promise<Prompt>} */
async function afterMatchGame(save, state) {
  const first = save.match?.first;
  if (!first) {
    const playSecond = () => again(save, state, {}, { first: save.snapshot.record });
    return { says: [matchStatus(save)], offers: [button(t("match.next"), playSecond, "primary")] };
  }
  const { games, stones, lead } = scoreMatch(
    await withGame(first, (game) => game.state()),
    state,
    save.side,
  );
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
    offers: [button(t("match.again"), () => again(save, state, {}, {}), "primary")],
  };
}

/** @type {(save: Save, lead: number) => string} */
function verdict({ opponent }, lead) {
  if (!lead) return t("match.drawn");
  if (opponent === "human") return t("match.player-won", { number: lead > 0 ? 1 : 2 });
  return t(lead > 0 ? "match.won" : "match.lost");
}
