// Steps through a game beside the engine's opinion of every turn.

import { engine, isAborted } from "../game/engine.js";
import { h, isShortcut } from "../common/dom.js";
import { marksFor } from "../board/marks.js";
import { createGraph } from "./graph.js";
import { button, createBoard } from "./kit.js";
import { describeChances, playFrom } from "./opinion.js";
import { createVerdicts, decidingPlies } from "./verdicts.js";

/**
 * @import { Review } from "../seega.js"
 * @import { Kit } from "./kit.js"
 * @import { Subject } from "./review.js"
 */

/** The last game's reviews, so that coming back from a side line does not start again. */
let latest = { code: "", reviews: /** @type {Review[]} */ ([]) };

/**
 * @param {HTMLElement} container
 * @param {Kit} kit
 * @param {Subject} subject
 */
export function mountGameReview(container, kit, { code, record, end, ply: firstPly }) {
  const { t, words } = kit;
  const { history } = end;
  if (latest.code !== code) latest = { code, reviews: [] };
  const { reviews } = latest;
  let search = new AbortController();
  const stop = () => search.abort();

  const voice = h("p", { class: "voice", "aria-live": "polite" });
  const graph = createGraph(history.length, t("review.graph"), (ply) => (board.ply = ply));
  const progress = h("progress", { max: history.length, "aria-label": t("review.progress") });
  const toggle = button("toggle-review", "", () => (search.signal.aborted ? reviewAll() : stop()));
  const working = h("div", { class: "working" }, progress, toggle);
  const comment = h("p", { class: "comment", dir: "auto" });
  const summary = h("p", { class: "muted", role: "status" });
  const verdicts = createVerdicts(kit, end, showDeciding);
  const nextError = button("next-error", t("review.next"), showNextDeciding, "primary");
  const heading = h("div", { class: "title-line" }, h("h1", {}, t("review.title")), nextError);
  const carryOn = [
    button("try", t("review.try"), () => leave(() => kit.navigate(`review/${here()}/try`))),
    button("play-on", t("review.play-on"), () => leave(() => playFrom(kit, stateOnShow()))),
  ];
  const board = createBoard(
    kit,
    { mode: "replay", controls: "steps turns" },
    h("div", { slot: "prompt", class: "coach" }, heading, voice),
    h(
      "div",
      { slot: "panel", class: "review-panel" },
      comment,
      graph.element,
      working,
      h("h2", {}, t("review.deciding")),
      summary,
      ...verdicts.elements,
      h("div", { class: "row tools" }, ...carryOn),
    ),
  );

  const here = () => `${code}/${board.ply}`;
  const stateOnShow = () => board.state ?? end;

  /** Notes the place in the address first, for the Back button. @param {() => void} go */
  function leave(go) {
    kit.setArgument(here());
    go();
  }

  /** @param {number} ply */
  function showDeciding(ply) {
    board.ply = ply;
    // On a phone the list lies below the fold.
    voice.scrollIntoView({ block: "end" });
  }

  function showNextDeciding() {
    const plies = decidingPlies(reviews);
    showDeciding(plies.find((ply) => ply > board.ply) ?? plies[0]);
  }

  async function reviewAll() {
    search = new AbortController();
    toggle.textContent = t("review.cancel");
    summary.textContent = t("review.working");
    const answers = [...history.keys()]
      .slice(reviews.length)
      .map((ply) => engine.review(record, ply, search.signal));
    // The first failure is reported below, and speaks for the rest.
    Promise.allSettled(answers);
    try {
      for (const answer of answers) {
        showReviews();
        reviews.push(await answer);
      }
    } catch (error) {
      stop();
      toggle.textContent = t("review.resume");
      summary.textContent = isAborted(error) ? t("review.stopped") : words.error(error);
      return;
    }
    stop();
    showReviews();
    if (document.activeElement === toggle) graph.focus();
    working.hidden = true;
    const found = decidingPlies(reviews).length > 0;
    summary.textContent = t(found ? "review.done" : "review.clean");
    summary.classList.toggle("visually-hidden", found);
  }

  function showReviews() {
    progress.value = reviews.length;
    const plies = decidingPlies(reviews);
    graph.draw(reviews, plies);
    nextError.disabled = !plies.length;
    verdicts.show(reviews);
    showPly();
  }

  /** An error is shown before it is played, so that the better turn is drawn where it was possible. */
  function showPly() {
    if (!board.state) return;
    const { ply, state } = board;
    const review = reviews.at(ply);
    const error = review?.verdict === "good" ? undefined : review;
    const chance = review?.before ?? reviews[ply - 1]?.after;
    const chances = chance === undefined ? "" : describeChances(kit, chance);
    const text = error
      ? t(`review.${error.verdict}`, { ...turnAt(ply), hint: words.hint(error.best) })
      : words.outcome(state) ||
        `${ply ? t("review.played", turnAt(ply - 1)) : t("review.start")} ${chances}`;
    if (voice.textContent !== text) {
      voice.textContent = text;
      voice.dataset.tone = error ? "wrong" : "task";
      board.marks = error ? marksFor(error.best.path, state.phase) : {};
    }
    graph.point(ply, `${t("review.ply", { ply, total: history.length })} ${chances}`);
    for (const action of carryOn) action.disabled = state.phase === "over";
    verdicts.point(ply);
    comment.textContent = history[ply - 1]?.comment ?? "";
  }

  /** @param {number} ply */
  function turnAt(ply) {
    return { number: ply + 1, side: words.side(history[ply].side), turn: history[ply].turn };
  }

  /** The element answers keys pressed inside it. These are the rest. @param {KeyboardEvent} event */
  function stepByKey(event) {
    const ply = {
      Home: 0,
      ArrowLeft: board.ply - 1,
      ArrowRight: board.ply + 1,
      End: history.length,
    }[event.key];
    const isTaken = /** @type {Element} */ (event.target).closest("input, dialog");
    if (ply === undefined || isTaken || event.defaultPrevented || isShortcut(event)) return;
    event.preventDefault();
    board.ply = Math.min(Math.max(ply, 0), history.length);
  }

  board.record = record;
  board.ply = firstPly;
  board.addEventListener("seega-change", showPly);
  board.ready.then(showPly);
  container.append(board);
  reviewAll();
  document.addEventListener("keydown", stepByKey);
  return () => {
    stop();
    document.removeEventListener("keydown", stepByKey);
  };
}
