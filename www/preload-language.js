// Small enough to arrive first, this asks for a newcomer's language while the site's code downloads.
// It only guesses: the site's settings choose.

import { chooseLanguage } from "./common/language.js";

const guess = chooseLanguage(navigator.languages);
for (const folder of guess === "en" ? [] : ["element", "site"]) {
  const link = { rel: "modulepreload", href: `site/${folder}-strings-${guess}.js` };
  document.head.append(Object.assign(document.createElement("link"), link));
}
