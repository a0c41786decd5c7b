import { h } from "./dom.js";

/** @typedef {Record<keyof typeof CARRIERS, string> & { plain: boolean }} Palette `plain` is for forced colours. */

/** A canvas cannot read custom properties, so each colour rides on a real property of a hidden probe. */
const CARRIERS = {
  board: "background-color",
  dark: "border-top-color",
  light: "border-bottom-color",
  mark: "border-left-color",
  capture: "border-right-color",
  ink: "color",
};

export const PALETTE_CSS = `
.palette {
  position: absolute; visibility: hidden; forced-color-adjust: none; transition: 1ms;
  ${Object.entries(CARRIERS)
    .map(([name, property]) => `${property}: var(--_${name});`)
    .join("")}
  --_board: var(--seega-board, light-dark(#ddb97f, #a8855a));
  --_dark: var(--seega-dark, #2c2b30);
  --_light: var(--seega-light, #f6efe0);
  --_mark: var(--seega-mark, light-dark(#05545e, #023942));
  --_capture: var(--seega-capture, light-dark(#a5210b, #8a1503));
  --_ink: light-dark(#55381a, #211305);
}
@media (forced-colors: active) {
  .palette { --_board: Canvas; --_dark: #000; --_light: #fff; --_mark: Highlight; --_capture: LinkText; --_ink: CanvasText; }
}`;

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
  return /** @type {Palette} */ ({ ...Object.fromEntries(colours), plain });
}
