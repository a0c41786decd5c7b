// A game or a position as a link, a record or embed code.

import { h } from "../../common/dom.js";
import { button, checkbox, choice, valuesOf } from "../controls.js";
import { choices, opposite, withGame } from "../saves.js";
import { t, words } from "../settings.js";
import { addressOf, copy, download, linkTo, share } from "../sharing.js";
import { attempt } from "../storage.js";
import { currentGame } from "../tab.js";
import { showDialog } from "./dialog.js";

/** @import { Game } from "../../seega.js" */
/** @import { Save } from "../saves.js" */
/** @typedef {ReturnType<typeof describe>} Subject */

/** Shares the game under review, or else the one being played. */
export async function open() {
  const reviewed = document.querySelector("[data-view=review]")?.querySelector("seega-game");
  if (reviewed?.record) return shareGame(reviewed.record, { position: reviewed.position });
  return shareSave((await currentGame()).save);
}

/** @param {Save} save */
export function shareSave({ snapshot, opponent, side, level, changed }) {
  const day = new Date(changed);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  const tag = { dark: "Dark", light: "Light" };
  const players = {
    [tag[side]]: t("share.player"),
    [tag[opposite(side)]]: words.t("computer", { level }),
  };
  return shareGame(snapshot.record, {
    tags: { ...(opponent === "computer" && players), Date: date.join(".") },
    level,
  });
}

/**
 * @param {string} record
 * @param {{ position?: string, tags?: Record<string, string>, level?: number }} options the position
 *   on show, tags for the record where it has none of its own, and the computer's level in an embed
 */
async function shareGame(record, { position, tags, level = choices.get().level }) {
  const whole = await withGame(record, (game) => describe(game, tags));
  const options = { position: position ?? whole.state.position, ending: whole.state.ending };
  const subjects = { game: whole, position: await withGame((Game) => new Game(options), describe) };

  const status = h("p", { class: "note", role: "status" });
  const [link, text, embed] = [1, 3, 3].map((rows) =>
    h("textarea", { rows, readonly: true, class: "notation" }),
  );
  const playable = checkbox(t("share.playable"), "playable", whole.state.history.length < 2);
  const examples = h("a", { href: "examples.html" }, t("share.examples"));
  const form = h(
    "form",
    { onchange: fill },
    choice(t("share.what"), "what", ["game", "position"], "game", (value) => t(`share.${value}`)),
    ...section(
      "link",
      link,
      "share" in navigator && button(t("link.send"), () => share(link.value)),
    ),
    ...section(
      "record",
      text,
      button(t("share.download"), () => download("seega-game.txt", text.value)),
    ),
    ...section("embed", embed, examples),
    h("div", { class: "footer" }, status),
  );

  embed.after(playable);

  /** @type {(name: string, field: HTMLTextAreaElement, other: HTMLElement | false) => HTMLElement[]} */
  function section(name, field, other) {
    const copyField = async () => {
      const copied = await copy(field.value);
      status.replaceChildren(t(copied ? "share.copied" : "share.copy-by-hand"));
      if (copied) return;
      field.focus();
      field.select();
    };
    field.id = `share-${name}`;
    return [
      h("label", { class: "field", for: field.id }, t(`share.${name}`)),
      field,
      h(
        "div",
        { class: "row" },
        button(t(`share.copy-${name}`), copyField, name === "link" ? "primary" : undefined),
        other,
      ),
    ];
  }

  function fill() {
    const values = valuesOf(form);
    const subject = values.what === "game" ? subjects.game : subjects.position;
    link.value = linkTo(subject.code);
    text.value = subject.record;
    embed.value = embedCode(subject, values.playable, level);
    status.textContent = "";
  }

  fill();
  await showDialog(t("share"), form);
}

/**
 * @param {Game} game
 * @param {Record<string, string>} [tags] for the record alone: they would lengthen the link
 */
function describe(game, tags = {}) {
  const [code, state] = [game.link(), game.state()];
  for (const [name, value] of Object.entries(tags)) {
    if (!state.tags[name]) attempt(() => game.setTag(name, value));
  }
  return { code, state, start: game.state(0), record: game.record() };
}

/**
 * Only notation goes into the markup, never a name or a comment.
 * @param {Subject} subject
 * @param {boolean} playable
 * @param {number} level
 */
function embedCode({ start, state }, playable, level) {
  const setUp = Object.keys(start.stones).length > 0;
  const moves = state.history.map(({ turn }) => turn).join(" ");
  const attributes = Object.entries({
    mode: !playable && "replay",
    level: playable && level,
    side: playable && (setUp || moves) && state.side,
    size: !setUp && state.size !== 5 && state.size,
    ending: state.ending !== "count" && state.ending,
    position: setUp && start.position,
    moves,
  }).map(([name, value]) => (value ? ` ${name}="${value}"` : ""));
  return `<script type="module" src="${addressOf("seega-game.js")}"></script>\n<seega-game${attributes.join("")}></seega-game>`;
}
