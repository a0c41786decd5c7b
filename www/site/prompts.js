// What the site says beside the board: in a game by link, in a match, and once a game is over.

import { h } from "../element/dom.js";
import { button } from "./controls.js";
import { loadAll, suggestLevel } from "./history.js";
import { scoreMatch } from "./match.js";
import { opposite, withGame } from "./saves.js";
import { lang, t, words } from "./settings.js";
import { linkTo, sendLink } from "./sharing.js";
import { startNew } from "./start.js";

/** @import { State } from "../seega.js" */
/** @import { Choices, Progress, Save } from "./saves.js" */
/** @typedef {(change?: Partial<Choices>, match?: Progress["match"]) => () => void} Again */

/** @param {...string} sentences */
const say = (...sentences) => h("p", {}, sentences.join(" "));

/**
 * @param {Save} save
 * @param {State} state
 * @returns {Promise<HTMLElement[]>}
 */
export async function promptFor(save, state) {
  const code = await withGame(save.snapshot.record, (game) => game.link());
  if (!state.outcome) return save.match ? [matchStatus(save)] : byLink(save, state, code);

  const { opponent, level } = save;
  const { size, ending } = state;
  /** Starts the next game, with colours swapped. @type {Again} */
  const again = (change, match) => () =>
    startNew({ opponent, level, size, ending, side: opposite(save.side), ...change }, match);
  const review = h("a", { class: "button", href: `#review/${code}` }, t("review"));
  return [...(await (save.match ? afterMatchGame : afterGame)(save, state, again, code)), review];
}

/** @type {(save: Save, state: State, code: string) => HTMLElement[]} */
function byLink({ side }, state, code) {
  if (state.side !== side) {
    const send = button(t("link.send"), () => sendLink(linkTo(code)), "primary");
    return [say(t("link.waiting", { side: words.side(state.side) })), send];
  }
  const last = state.history.at(-1);
  const played = last ? [t("link.played", { side: words.side(last.side), turn: last.turn })] : [];
  return [say(...played, t("link.yours", { side: words.side(side) }))];
}

/** @type {(save: Save, state: State, again: Again, code: string) => Promise<HTMLElement[]>} */
async function afterGame({ opponent, side, level, practice }, _, again, code) {
  const label =
    opponent === "human" ? t("rematch.swap") : t("rematch", { side: words.side(opposite(side)) });
  if (opponent === "link") {
    return [
      button(t("link.send-result"), () => sendLink(linkTo(code)), "primary"),
      button(label, again()),
    ];
  }
  const next = opponent === "computer" && !practice && suggestLevel((await loadAll()).games, level);
  if (!next) return [button(label, again(), "primary")];
  return [
    say(t(next > level ? "streak.wins" : "streak.losses")),
    button(t("streak.try", { level: next }), again({ level: next, side: "light" }), "primary"),
    button(label, again()),
  ];
}

/** @param {Save} save */
function matchStatus({ match, opponent, side }) {
  const seats = opponent === "human" ? [t("match.first-player", { side: words.side(side) })] : [];
  return say(t("match.game", { number: match?.first ? 2 : 1 }), ...seats);
}

/** @type {typeof afterGame} */
async function afterMatchGame(save, state, again) {
  const first = save.match?.first;
  if (!first) {
    return [
      matchStatus(save),
      button(t("match.next"), again({}, { first: save.snapshot.record }), "primary"),
    ];
  }
  const { games, stones, lead } = scoreMatch(
    await withGame(first, (game) => game.state()),
    state,
    save.side,
  );
  const verdict = !lead
    ? t("match.drawn")
    : save.opponent === "human"
      ? t("match.player-won", { number: lead > 0 ? 1 : 2 })
      : t(lead > 0 ? "match.won" : "match.lost");
  /** The winner's figure comes first. @param {number[]} figures */
  const pair = (figures) => {
    const [ours, theirs] = (lead < 0 ? figures.toReversed() : figures).map((figure) =>
      figure.toLocaleString(lang, { numberingSystem: "latn" }),
    );
    return t("match.pair", { ours, theirs });
  };
  return [
    h(
      "p",
      {},
      h("b", {}, verdict),
      " ",
      t("match.score", { games: pair(games), stones: pair(stones) }),
    ),
    button(t("match.again"), again({}, {}), "primary"),
  ];
}
