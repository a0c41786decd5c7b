// An instance starts only once, so a page that has no workers runs the whole module in this one.

// @ts-expect-error TypeScript does not look past a fragment.
export { Game, initSync } from "../seega.js#spare";
