// `#watch[/DARK/LIGHT[/VARIANT]]`: two characters play each other. The game rides in the history entry.

import { attempt } from "../../common/attempt.js";
import { h } from "../../common/dom.js";
import { wait } from "../../common/wait.js";
import { CHARACTERS } from "../../game/characters.js";
import { computer } from "../../game/computer.js";
import { SIDES } from "../../game/seat.js";
import { VARIANTS, nameSide } from "../../game/terms.js";
import { Game } from "../../game/wasm.js";
import { hiddenTitle, menu, variantRefusal } from "../pages/parts.js";
import { characterName } from "../play/names.js";
import { applySettings } from "../shell/appearance.js";
import { button } from "../shell/controls.js";
import { t, words } from "../shell/language.js";
import { usualSizes } from "../shell/notation.js";
import "./watch.css";
export { default as strings } from "../ladder/strings?languages";

/** @import { Character } from "../../seega.js" */

const USUAL = ["tortoise", "jackal"];

/** The wait before each turn, by speed. @type {Record<string, number>} */
const WAITS_MS = { slow: 2000, normal: 700, fast: 0 };

/** @type {import("../shell/view.js").Mount} */
export function mount({ path, draft, setPath, keepDraft, onShare }) {
  const refusal = variantRefusal("watch", path[2]);
  if (refusal) return refusal;
  const variant = VARIANTS.find((name) => name === path[2]) ?? "standard";
  const rules = { variant, size: usualSizes()[variant] };
  const kept = /** @type {{ record?: string, speed?: string, isPaused?: boolean }} */ (draft ?? {});
  const players = USUAL.map((usual, at) =>
    menu(CHARACTERS, characterName, CHARACTERS.find((id) => id === path[at]) ?? usual),
  );
  const speed = menu(Object.keys(WAITS_MS), (name) => t(`speed.${name}`), kept.speed ?? "normal");
  speed.ariaLabel = t("watch.speed");
  /** How many turns are still to be played. */
  let allowance = 0;
  const onToggle = () => (board.state?.outcome ? restart() : allow(allowance > 1 ? 0 : Infinity));
  const toggle = button("", onToggle, "primary");
  const step = button(t("watch.step"), () => allow(1));
  const pairing = players.map((select, at) =>
    h("label", { class: "text" }, words.side(SIDES[at]), select),
  );
  const board = h(
    "seega-game",
    {
      opponent: "human",
      "onseega-change": follow,
      "onseega-turn": () => allowance > 1 || allow(0),
    },
    h("div", { slot: "prompt", class: "strip pairing" }, ...pairing),
    h("div", { slot: "actions", class: "prompt transport" }, toggle, step, speed),
  );
  /** @param {number} at */
  const characterAt = (at) => /** @type {Character} */ (players[at].value);

  /** A paused seat does not play. @param {number} turns */
  function allow(turns) {
    allowance = turns;
    const pause = () => wait(turns > 1 ? WAITS_MS[speed.value] : 0);
    const [dark, light] = SIDES.map((_, at) => computer({ character: characterAt(at) }, pause)).map(
      (seat) => (turns ? seat : { strength: seat.strength }),
    );
    board.seats = { dark, light };
    follow();
  }

  function follow() {
    const [isOver, isPaused] = [Boolean(board.state?.outcome), allowance <= 1];
    toggle.textContent = t(isOver ? "watch.again" : isPaused ? "watch.resume" : "watch.pause");
    step.disabled = isOver;
    // Until there is a result to tell, a phone needs the room for the buttons.
    board.setAttribute("controls", `players turns offers ${isOver ? "status" : ""}`);
    if (board.state) keepDraft({ record: board.record, speed: speed.value, isPaused });
  }

  /** The names are written afresh, since the language may have changed. */
  function open({ record = "", isPaused = false }) {
    const game = attempt(() => Game.fromRecord(record)) ?? new Game(rules);
    SIDES.forEach((side, at) => nameSide(game, side, characterName(characterAt(at))));
    board.record = game.record();
    allow(isPaused ? 0 : Infinity);
  }

  function restart() {
    setPath(...players.map(({ value }) => value), ...path.slice(2, 3));
    open({});
  }

  for (const select of players) select.addEventListener("change", restart);
  speed.addEventListener("change", follow);
  onShare(() => ({ record: board.record }));
  applySettings(board);
  open(kept);
  return [hiddenTitle(t("view.watch")), board];
}
