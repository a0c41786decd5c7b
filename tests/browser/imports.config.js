// For dependency-cruiser: imports run one way. Lazy and type-only imports count too.

/** A folder of www/ imports only from itself and from those before it. */
const LAYERS = ["common", "board", "game", "live", "store", "element", "site"];

const folders = (names) => `^www/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-circle", {}, { circular: true }),
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-upward`,
        { path: folders([layer]) },
        { path: folders(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid("board-knows-the-game", { path: folders(["board"]) }, { path: "seega(-page)?\\.js$" }),
    forbid(
      "game-uses-the-dom",
      { path: folders(["game", "live"]) },
      { path: "^www/(board/|common/(dom|taps))" },
    ),
    forbid(
      "shell-imports-a-view",
      { path: "^www/site/shell/" },
      { path: "^www/site/(?!shell/|strings/)[^/]+/" },
    ),
  ],
  options: { detectJSDocImports: true },
};
