// Run from the root of the checkout (scripts/lint does), so the patterns start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "**/node_modules/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-else-return": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["www/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a record or a link must stay text: build nodes instead.",
        })),
      ],
    },
  },
  {
    // Tests run in Node, and the functions they pass to `evaluate` run in the page.
    ignores: ["www/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
