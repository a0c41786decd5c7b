// Adds the words and styles that every lazy part may use, and the first screen does without.

import "../../element/late-words.js";
import english from "../strings/en.js";
import onShow from "../strings/first-screen.js";
import "./later.css";

Object.assign(onShow, english);

// A view's own sheet overrides this one, even if it has come sooner.
const sheets = [...document.adoptedStyleSheets];
document.adoptedStyleSheets = [...sheets.splice(-1), ...sheets];
