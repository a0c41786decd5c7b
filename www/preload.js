// Small enough to arrive first, this asks for the rest of what the first click needs.

import { chooseLanguage } from "./common/language.js";

/** @param {Partial<HTMLLinkElement>} link */
const ask = (link) => document.head.append(Object.assign(document.createElement("link"), link));

// This only guesses a newcomer's language: the site's settings choose.
const guess = chooseLanguage(navigator.languages);
for (const folder of guess === "en" ? [] : ["element", "site"])
  ask({ rel: "modulepreload", href: `${folder}/${folder}-strings-${guess}.js` });

// Asked for by the page itself, the rules would share the line with the site's code, and both would
// come late. This way the code comes first, and draws the board while the rules download.
ask({ rel: "preload", href: "element/seega-page_bg.wasm", as: "fetch", crossOrigin: "anonymous" });
