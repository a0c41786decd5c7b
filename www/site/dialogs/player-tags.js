// How a record that leaves the site names the computer, and how it is known again on its return.

import { LANGUAGES } from "../../common/language.js";
import { loadWords } from "../../element/words.js";
import { LEVELS, SIDES } from "../../store/settings.js";
import { opposite } from "../play/match.js";
import { t, words } from "../shell/language.js";

/** @import { Players } from "../../store/settings.js" */

const TAGS = { dark: "Dark", light: "Light" };

/** @param {Players} players @returns {Record<string, string>} */
export function playerTags({ opponent, side, level }) {
  if (opponent !== "computer") return {};
  return {
    [TAGS[side]]: t("share.player"),
    [TAGS[opposite(side)]]: words.t("computer", { level }),
  };
}

/**
 * The players of a record in which one side has the computer's name, in any language.
 * @param {Record<string, string>} tags
 * @returns {Promise<Players | undefined>}
 */
export async function computerGameIn(tags) {
  const spoken = await Promise.all(LANGUAGES.map((lang) => loadWords(lang).catch(() => words)));
  /** @param {string} name */
  const levelOf = (name) =>
    LEVELS.find((level) => spoken.some(({ t }) => bare(t("computer", { level })) === bare(name)));
  const seats = SIDES.flatMap((side) => {
    const level = levelOf(tags[TAGS[side]] ?? "");
    return level ? [{ side: opposite(side), level }] : [];
  });
  return seats.length === 1 ? { opponent: "computer", ...seats[0] } : undefined;
}

/** Without the marks that isolate a number in right-to-left text. @param {string} name */
const bare = (name) => name.replace(/\p{Cf}/gu, "").toLowerCase();
