import { chooseLanguage, translator } from "../common/language.js";
import tables from "./strings?languages";
import english from "./strings/en.js";

/** @import { PlayedTurn, Side, State, Variant } from "../seega.js" */
/** @import { Language, Strings } from "../common/language.js" */

/** Puts what the rules API reports into sentences. */
export class Words {
  #table;

  /**
   * @param {Language} lang
   * @param {Strings} table
   */
  constructor(lang = "en", table = english) {
    this.lang = lang;
    this.t = translator(lang, table);
    this.#table = table;
  }

  /** @param {Side} side */
  side(side) {
    return this.t(side);
  }

  /** @param {Variant} variant */
  variant(variant) {
    return this.t(`variant.${variant}`);
  }

  /** What a computer is called. @param {import("../game/seat.js").Strength} strength */
  computer({ character, level }) {
    return this.t(character ? `character.${character}` : "computer", { level });
  }

  /** @param {any} error what the rules API threw, or the element's own `{ code, params?, wording? }` */
  error(error) {
    const key = `error.${error?.wording ?? error?.code}`;
    const cause =
      key in this.#table
        ? this.t(key, error.params)
        : this.t("error.unknown", { cause: error?.message });
    const { attribute, turnNumber, turnText } = error ?? {};
    const places = [
      attribute && this.t("error.in-attribute", { name: attribute }),
      turnNumber && this.t("error.in-turn", { number: turnNumber, turn: turnText }),
    ];
    return [...places, cause].filter(Boolean).join(" ");
  }

  /**
   * @param {PlayedTurn} turn
   * @param {PlayedTurn} [previous] the turn before it
   */
  turn({ side, placed, steps, sacrificed, skipped }, previous) {
    const [from, path] = [steps[0]?.from, steps.map((step) => step.to)];
    const to = path.pop();
    const captured = steps.flatMap((step) => step.captures);
    const capture = from === to ? "returned" : "captured";
    const key = placed.length ? "placed" : captured.length ? capture : "stepped";
    const via = [...new Set(path)].filter((square) => square !== from);
    const params = { side: this.side(side), placed, from, via, to, captured, sacrificed };
    const sentence = this.t(`turn.${sacrificed ? "sacrificed" : key}`, params);
    return skipped ? `${sentence} ${this.skip(skipped, previous)}` : sentence;
  }

  /** What a turn did, for one who sees where on the board. @param {Pick<PlayedTurn, "side" | "placed" | "steps" | "sacrificed">} [turn] */
  gist(turn) {
    if (!turn) return "";
    const count = turn.steps.flatMap((step) => step.captures).length;
    const key = turn.placed.length ? "placed" : count ? "captured" : "stepped";
    return this.t(`gist.${turn.sacrificed ? "sacrificed" : key}`, {
      side: this.side(turn.side),
      count,
    });
  }

  /**
   * @param {Side} side the one that is blocked
   * @param {PlayedTurn} [previous] the turn before the one that left it so
   */
  skip(side, previous) {
    const key = previous?.skipped === side ? "turn.skipped-again" : "turn.skipped";
    return this.t(key, { side: this.side(side) });
  }

  /**
   * Who won.
   * @param {Pick<State, "outcome">} state
   * @param {Side} [person] the side to speak to
   */
  result({ outcome }, person) {
    if (!outcome) return "";
    if (outcome.result === "draw") return this.t("result.draw");
    if (person) return this.t(outcome.result === person ? "result.you" : "result.you-lose");
    return this.t("result.wins", { side: this.side(outcome.result) });
  }

  /** Why the game ended. @param {State} state */
  reason({ outcome, onBoard, stallLimit }) {
    if (!outcome) return "";
    const loser = this.side(outcome.result === "dark" ? "light" : "dark");
    return this.t(`reason.${outcome.reason}`, { loser, limit: stallLimit, ...onBoard });
  }

  /** Who won and why. @param {State} state */
  outcome(state) {
    return state.outcome ? `${this.result(state)}. ${this.reason(state)}` : "";
  }
}

/** @param {string} tag a language tag */
export async function loadWords(tag) {
  const lang = chooseLanguage([tag]);
  return new Words(lang, (await tables[lang]()).default);
}
