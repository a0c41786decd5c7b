import { encode } from "uqr";

const SVG = "http://www.w3.org/2000/svg";

/** A longer text makes a code too fine to scan from a phone's screen. */
const LONGEST_TEXT = 900;

/** The clear margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** @type {(text: string, label: string) => SVGElement | undefined} */
export function qrCode(text, label) {
  if (text.length > LONGEST_TEXT) return undefined;
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", modules.join(""));
  return svg;
}
