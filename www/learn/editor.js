// Sets up any position. The editor only writes position text: the rules say whether it can be.

import { h } from "../common/dom.js";
import { mountBoard } from "../board/board.js";
import { argumentFor, ask, button } from "./kit.js";
import { playFrom } from "./opinion.js";

/**
 * @import { Side, State } from "../seega.js"
 * @import { Kit } from "./kit.js"
 * @typedef {Pick<State, "size" | "stones" | "side" | "ending"> & { clock: string }} Draft
 *   `clock` is the last field of position text: `place`, or the turns since the last capture.
 */

const PLACING = "place";
const LETTERS = { dark: "x", light: "o" };

/** @type {Draft} */
const BLANK = { size: 5, stones: {}, side: "light", ending: "count", clock: "0" };

/** @type {(state: State) => Draft} */
const draftOf = ({ size, stones, side, ending, position }) => {
  return { size, stones, side, ending, clock: position.split(" ")[2] };
};

/** @param {Draft} draft */
function positionText({ size, stones, side, clock }) {
  const files = [..."abcdefghi".slice(0, size)];
  const rows = files.map((_, row) =>
    files.map((file) => LETTERS[stones[file + (size - row)]] ?? ".").join(""),
  );
  return `${rows.join("/").replace(/\.+/g, (run) => String(run.length))} ${LETTERS[side]} ${clock}`;
}

/**
 * @param {HTMLElement} container
 * @param {Kit} kit
 * @param {State} [start]
 */
export function mountEditor(container, kit, start) {
  const { Game, t, words } = kit;
  let draft = start ? draftOf(start) : BLANK;
  /** @type {Side} */
  let brush = "light";

  /**
   * @param {string} name
   * @param {[value: string, label: string][]} options
   * @param {(value: any) => void} onChange
   */
  function choice(name, options, onChange) {
    const items = options.map(([value, label]) => h("option", { value }, label));
    const select = h("select", { name }, ...items);
    select.addEventListener("change", () => onChange(select.value));
    return h("label", {}, t(`editor.${name}`), select);
  }

  /** @param {Side} side */
  function brushChoice(side) {
    const radio = { type: "radio", name: "brush", value: side, checked: side === brush };
    const input = h("input", { ...radio, onchange: () => (brush = side) });
    return h("label", { class: "button" }, input, words.side(side));
  }

  const text = h("input", { type: "text", name: "position", class: "notation", oninput: readText });
  Object.assign(text, { spellcheck: false, autocapitalize: "none", autocomplete: "off" });
  const problem = h("p", { class: "error", role: "alert" });
  const form = h(
    "form",
    {},
    h(
      "div",
      { class: "row", role: "radiogroup", "aria-label": t("editor.brush") },
      brushChoice("light"),
      brushChoice("dark"),
      button("clear", t("editor.clear"), () => change({ stones: {} }), "quiet"),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "button",
        { class: "primary", "data-action": "analyse", onclick: analyse },
        t("editor.analyse"),
      ),
      button("play-on", t("review.play-on"), () => ifLegal((state) => playFrom(kit, state))),
    ),
    problem,
    h(
      "div",
      { class: "fields" },
      choice(
        "side",
        [
          ["light", words.side("light")],
          ["dark", words.side("dark")],
        ],
        (side) => change({ side }),
      ),
      choice(
        "phase",
        [
          ["0", t("editor.moving")],
          [PLACING, t("editor.placing")],
        ],
        (clock) => change({ clock }),
      ),
      choice(
        "size",
        ["5", "7", "9"].map((size) => [size, `${size} × ${size}`]),
        (size) => change({ size: Number(size) }),
      ),
      choice(
        "ending",
        [
          ["count", t("editor.count")],
          ["draw", t("editor.draw")],
        ],
        (ending) => change({ ending }),
      ),
    ),
    h("label", {}, t("editor.text"), text),
  );
  const host = h("div", { class: "editor-board" });
  const board = mountBoard(host, { t: words.t, onPick: toggleStone });

  /** @param {string} square */
  function toggleStone(square) {
    const { [square]: present, ...others } = draft.stones;
    change({ stones: present === brush ? others : { ...others, [square]: brush } });
  }

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    show({ ...draft, ...changes });
    text.value = positionText(draft);
  }

  /** @param {Draft} next */
  function show(next) {
    draft = next;
    const { size, stones, side, ending, clock } = draft;
    // Stones beyond a board that has shrunk are kept, in case it grows again.
    const fits = (/** @type {string} */ square) =>
      square < "abcdefghij"[size] && Number(square[1]) <= size;
    const visible = Object.entries(stones).filter(([square]) => fits(square));
    board.show({ size, stones: Object.fromEntries(visible) });
    const phase = clock === PLACING ? PLACING : "0";
    for (const [name, value] of Object.entries({ side, phase, size, ending })) {
      form[name].value = value;
    }
    problem.textContent = "";
  }

  function readText() {
    ifLegal((state) => show(draftOf(state)));
  }

  /** @param {(state: State) => void} use */
  function ifLegal(use) {
    let state;
    try {
      state = ask(new Game({ position: text.value, ending: draft.ending }), (game) => game.state());
    } catch (error) {
      problem.textContent = words.error(error);
      return;
    }
    // The Back button and a reload then find this position.
    kit.setArgument(argumentFor(kit, state, "edit"));
    use(state);
  }

  /** @param {SubmitEvent} event */
  function analyse(event) {
    event.preventDefault();
    ifLegal((state) => kit.navigate(`review/${argumentFor(kit, state, "try")}`));
  }

  const heading = h("div", {}, h("h1", {}, t("editor.title")), h("p", {}, t("editor.intro")));
  const games = h(
    "p",
    { class: "muted" },
    t("editor.games"),
    " ",
    h("a", { href: "#games" }, t("editor.games.link")),
  );
  container.append(h("div", { class: "editor" }, heading, host, h("div", {}, form, games)));
  change({});
  return () => board.destroy();
}
