// Completes the element's English with the words that the site's first screen does without.

import badTexts from "./strings/bad-texts.js";
import english from "./strings/en.js";
import variants from "./strings/variants.js";

Object.assign(english, badTexts, variants);
