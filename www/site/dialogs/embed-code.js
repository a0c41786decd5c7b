import { unlessStandard } from "../../game/terms.js";
import { addressOf } from "../shell/sending.js";

/**
 * Two lines of HTML that show a game. Only notation goes into them, never a name or a comment.
 * @param {import("../../seega-page.js").Game} game
 * @param {import("../../game/seat.js").Strength} [strength] makes it a game against the computer, and not a replay
 */
export function embedCode(game, strength) {
  const [start, { variant, size, ending, side, outcome }] = [game.state(0), game.state()];
  const position = Object.keys(start.stones).length > 0 && start.position;
  const moves = game.moves();
  const attributes = {
    ...(strength ? { ...strength, side: (position || moves) && side } : { mode: "replay" }),
    // Turns alone cannot tell of a resignation, or of any other end off the board.
    ...(outcome
      ? { record: game.bareRecord() }
      : {
          variant: unlessStandard(variant),
          size: !position && size !== 5 && size,
          ending: ending !== "count" && ending,
          position,
          moves,
        }),
  };
  return markup(attributes);
}

/** The same for a study or a puzzle, with all that its record says. @type {(record: string, attributes: { mode: string, ply?: number }) => string} */
export const embedWhole = (record, { mode, ply }) =>
  // Some blogs put a <br> at every line break.
  markup({ mode, ply: ply !== undefined && `${ply}`, record: record.trim().replace(/\n+/g, " ") });

/** @param {Record<string, unknown>} attributes */
function markup(attributes) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}=${quoted(String(value))}` : "",
  );
  const script = `<script type="module" src=${quoted(addressOf("seega-game.js"))}></script>`;
  return `${script}\n<seega-game${written.join("")}></seega-game>`;
}

/** A record is full of double quotes, and reads best between single ones. @param {string} text */
function quoted(text) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return text.includes('"') ? `'${escaped.replaceAll("'", "&#39;")}'` : `"${escaped}"`;
}
