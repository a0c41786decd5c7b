// A record as a puzzle: the reader must find the turns of its main line, and the other side answers from it.

import { marksFor } from "../../board/marks.js";
import { adoptStyles, announce, h } from "../../common/dom.js";
import { translator } from "../../common/language.js";
import { wait } from "../../common/wait.js";
import { PERSON, opposite } from "../../game/seat.js";
import { contestOf, gameOf } from "../../game/terms.js";
import { Game, squaresOf, using } from "../../game/wasm.js";
import css from "./puzzle.css";
import ar from "./strings/ar.js";
import en from "./strings/en.js";
import fr from "./strings/fr.js";
import it from "./strings/it.js";

/** @import { Contest, PlayedTurn, State } from "../../seega-page.js" */

/** Long enough to see one turn before what follows it. */
const PAUSE_MS = 600;

/** Nobody plays a side that has this seat. */
const EMPTY = {};

/** @type {import("../lifecycle.js").Layout} */
export function layOut({ element, view, source }, signal) {
  const { presenter } = source;
  const { controller } = presenter;
  /** @type {{ record: string, start: State, line: PlayedTurn[] }} */
  let puzzle;
  /** @type {{ key: string, remark?: string }} What is being said. */
  let saying;

  const [title, detail] = [h("b", { class: "title" }), h("p", { dir: "auto" })];
  const button = h("button", {
    type: "button",
    onclick: () => (saying.key === "solved" ? retry(0) : showTurn()),
  });
  const box = h("div", { class: "puzzle" }, h("div", { role: "status" }, title, detail), button);
  const played = () => controller.state.history;
  const isOver = () => played().length >= puzzle.line.length;

  function reword() {
    const { lang } = view.words;
    const t = translator(lang, { en, fr, it, ar }[lang]);
    const { key, remark } = saying;
    announce(title, t(`${key}.title`, { side: view.words.side(puzzle.start.side) }));
    announce(detail, remark || t(key, { turn: puzzle.line[played().length]?.turn }));
    box.dataset.tone = key;
    button.hidden = key === "empty";
    button.dataset.action = key === "solved" ? "again" : "solution";
    button.textContent = t(button.dataset.action);
  }

  /** @type {(key: string, remark?: string) => void} */
  function say(key, remark) {
    saying = { key, remark };
    reword();
  }

  /** @param {boolean} isOpen whether anyone may play */
  function seat(isOpen) {
    const script = { play: () => wait(PAUSE_MS).then(() => puzzle.line[played().length].turn) };
    const { side } = puzzle.start;
    const goesOn = isOpen && !isOver();
    presenter.seat({ [side]: goesOn ? PERSON : EMPTY, [opposite(side)]: goesOn ? script : EMPTY });
  }

  /** @param {number} ply */
  const contestAt = (ply) =>
    contestOf(
      gameOf(
        puzzle.start,
        puzzle.line.slice(0, ply).map(({ turn }) => turn),
      ),
    );

  function setTask() {
    const { arrows, rings, remark } = puzzle.start.annotation;
    presenter.mark({ arrows, rings });
    say(puzzle.line.length ? "task" : "empty", puzzle.line.length ? remark : "");
  }

  /** @param {Contest} whole */
  function pose(whole) {
    puzzle = using(whole, () => {
      const { history } = whole.state();
      const ply = Math.min(presenter.settings.ply ?? 0, history.length);
      return { record: whole.record(), start: whole.state(ply), line: history.slice(ply) };
    });
    // The board takes the new game first.
    queueMicrotask(() => signal.aborted || (setTask(), seat(true)));
    return contestAt(0);
  }

  /** @param {number} ply */
  function retry(ply) {
    const isAfresh = saying.key === "solved";
    controller.open(contestAt(ply), "opened");
    if (isAfresh) setTask();
    seat(true);
  }

  function showTurn() {
    const { turn, side } = puzzle.line[played().length] ?? {};
    if (side !== puzzle.start.side || !controller.localSides.length) return;
    presenter.mark(marksFor(squaresOf(turn), controller.state.phase));
    say("shown");
  }

  async function judge() {
    const [ply, { contest }, { line, start }] = [played().length - 1, controller, puzzle];
    const [{ turn, side }, right] = [played()[ply], line[ply]];
    const solved = turn === right?.turn;
    presenter.mark({});
    if (side !== start.side || !right) return seat(true);
    const isLast = line.slice(ply + 1).every((later) => later.side !== side);
    seat(solved);
    if (solved) say(isLast ? "solved" : "right", right.remark);
    else say("wrong", right.sideLines?.find(([first]) => first.turn === turn)?.[0].remark);
    if (!solved || isLast) presenter.host.emit("seega-puzzle", { solved });
    if (solved) return;
    await wait(2 * PAUSE_MS);
    if (!signal.aborted && controller.contest === contest) retry(ply);
  }

  const wording = new MutationObserver(reword);
  source.pose = pose;
  source.open(() => contestOf(controller.contest.game()));
  wording.observe(view.frame, { attributeFilter: ["lang"] });
  element.addEventListener("seega-turn", judge, { signal });
  adoptStyles(view.root, css);
  view.frame.querySelector(".status")?.before(box);
  signal.addEventListener("abort", () => {
    wording.disconnect();
    box.remove();
    source.pose = undefined;
    presenter.seat({});
    presenter.mark({});
    source.open(() => contestOf(Game.fromStored(puzzle.record)));
  });
}
