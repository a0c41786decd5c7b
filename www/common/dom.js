/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes] a function under `onclick` listens for `click`
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * A decorative line icon in the colour of the text.
 * @param {string} path SVG path data on a 24×24 grid
 */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const attributes = {
    viewBox: "0 0 24 24",
    width: "24",
    height: "24",
    fill: "none",
    stroke: "currentColor",
    "stroke-width": "1.8",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "aria-hidden": "true",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

/** A node can be moved to another window, whose frames and observers it must then use. @param {Node} node */
export const windowOf = (node) =>
  (node.ownerDocument ?? /** @type {Document} */ (node)).defaultView ?? window;

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} A sheet serves only the document that made it. */
const sheetsByDocument = new WeakMap();

/**
 * Adds a style sheet, once. One built this way needs no `style-src` in a host's content security policy.
 * @param {Document | ShadowRoot} root
 * @param {string} css
 */
export function adoptStyles(root, css) {
  const view = windowOf(root);
  // A template's document has no window. Its content is styled when it reaches a page.
  if (view.document !== (root.ownerDocument ?? root)) return;
  const sheets = sheetsByDocument.get(view.document) ?? new Map();
  sheetsByDocument.set(view.document, sheets);
  if (!sheets.has(css)) sheets.set(css, new view.CSSStyleSheet()).get(css).replaceSync(css);
  const sheet = sheets.get(css);
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/**
 * Whether a key came with a modifier, and so belongs to the browser or the host.
 * @param {KeyboardEvent} event
 */
export const isShortcut = (event) =>
  event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
