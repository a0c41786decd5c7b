// `#home`: for a player who comes back, the few things that are worth doing next.

import { h, icon } from "../../common/dom.js";
import { emblem } from "../../element/emblems.js";
import { awaitingSecond, bringUpToDate, storedGames, verified } from "../../store/catalogue.js";
import { isPlayersTurn, isRemote, isSummarised } from "../../store/games.js";
import { liveRoute } from "../../store/live.js";
import { results } from "../../store/results.js";
import { choices } from "../../store/settings.js";
import { watch } from "../../store/storage.js";
import { playersOf } from "../games/players.js";
import { nextOpponent } from "../ladder/medals.js";
import ladderStrings from "../ladder/strings?languages";
import learnStrings from "../learn/strings?languages";
import { hiddenTitle } from "../pages/parts.js";
import { tile } from "../pages/tile.js";
import { nextTile } from "../path/next-tile.js";
import { characterName } from "../play/names.js";
import { usualRules, withVariant } from "../play/rules.js";
import { begin, challenge, showGame } from "../play/start.js";
import playStrings from "../play/strings?languages";
import { describeStreak, isDailySolved, puzzleOf, today } from "../puzzles/daily.js";
import { t } from "../shell/language.js";
import "./home.css";

/** @import { SummarisedSlot } from "../../store/save.js" */

export const strings = [ladderStrings, learnStrings, playStrings];

/** My games has the rest. */
const MOST_WAITING = 5;
const PEOPLE =
  "M8 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM16 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM2.5 19c0-7 11-7 11 0M14 14.2c3-1.2 7.5 0 7.5 4.8";
const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** @type {import("../shell/view.js").Mount} */
export async function mount({ signal }) {
  const tiles = h("div", { class: "tiles-of-home" });
  let drawn = "";
  /** A tile that has not changed stays, and keeps the focus. */
  function draw() {
    const fresh = [...games(), daily(), nextTile(), opponent(), ...friends()].filter(
      (each) => !!each,
    );
    const look = fresh.map((each) => each.textContent + each.querySelector("img")?.src).join();
    if (look !== drawn) tiles.replaceChildren(...fresh);
    drawn = look;
  }
  await bringUpToDate();
  draw();
  watch(draw, signal);
  document.addEventListener("visibilitychange", draw, { signal });
  return h("div", { class: "page" }, hiddenTitle(t("view.home")), tiles);
}

/** The games in which a friend waits, and the latest of those that need nobody else. */
function games() {
  const { slots } = storedGames();
  const awaitsSecond = awaitingSecond(slots);
  const open = slots.filter(isSummarised).filter((slot) => {
    const { kind, summary } = slot.save;
    return kind !== "study" && summary.begun && (!summary.outcome || awaitsSecond(slot));
  });
  const waiting = open.filter(({ save }) => isPlayersTurn(save)).slice(0, MOST_WAITING);
  const own =
    open.find(({ save }) => !isRemote(save)) ?? open.find((slot) => !waiting.includes(slot));
  return [...waiting.map((slot) => gameTile(slot, "waiting")), own && gameTile(own, "game")];
}

/** @type {(slot: SummarisedSlot, kind: string) => HTMLElement} */
function gameTile({ name, save }, kind) {
  function resume() {
    const slot = verified(name);
    if (slot) showGame(slot);
  }
  const to = save.live ? liveRoute(save.live) : resume;
  const title = t(kind === "waiting" ? "your-turn" : "home.game");
  return tile(
    { name: kind, position: save.summary.position, to, title },
    withVariant(playersOf(save), save.summary),
  );
}

function daily() {
  const title = t(isDailySolved() ? "puzzles.daily.solved" : "puzzles.daily");
  const { position } = puzzleOf(today());
  return tile(
    { name: "daily", position, to: "puzzles/daily", title },
    describeStreak() || t("home.daily"),
  );
}

function opponent() {
  const [id, rules] = [nextOpponent(results.get()), usualRules()];
  const [title, to] = [
    t("ladder.play", { name: characterName(id) }),
    () => challenge(id, { side: "light" }, { rules }),
  ];
  return tile(
    { name: "opponent", badge: emblem(id), to, title },
    withVariant(t(`style.${id}`), rules),
  );
}

function friends() {
  const { names, faceToFace } = choices.get();
  const rules = usualRules();
  const here = () => begin({ kind: "local", side: "light", faceToFace }, { names, rules });
  return [
    tile(
      { name: "here", badge: icon(PEOPLE), to: here, title: t("opponent.human") },
      withVariant(t("home.here"), rules),
    ),
    tile(
      { name: "far", badge: icon(GLOBE), to: "live", title: t("new.invite") },
      t("new.invite-note"),
    ),
  ];
}
