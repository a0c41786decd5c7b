import { h } from "../common/dom.js";

/** @typedef {Record<keyof typeof CARRIERS, string> & { plain: boolean, sand: boolean }} Palette `plain` is for forced colours, which win over the sand theme. */

/** The property of the hidden probe that board.css gives each colour to. */
const CARRIERS = {
  board: "background-color",
  dark: "border-top-color",
  light: "border-bottom-color",
  mark: "border-left-color",
  capture: "border-right-color",
  ink: "color",
};

/**
 * The probe's transition tells of every change of colour, whether by theme, device or host.
 * @param {() => void} onChange
 */
export const paletteProbe = (onChange) => h("i", { class: "palette", ontransitionend: onChange });

/** @param {Element} probe */
export function readPalette(probe) {
  const style = getComputedStyle(probe);
  const colours = Object.entries(CARRIERS).map(([name, property]) => [
    name,
    style.getPropertyValue(property),
  ]);
  const plain = matchMedia("(forced-colors: active)").matches;
  const sand = !plain && style.order === "1";
  return /** @type {Palette} */ ({ ...Object.fromEntries(colours), plain, sand });
}
