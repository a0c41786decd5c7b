// How www/ becomes the scripts of a site. scripts/pack-site runs it.

import { readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { bundle as bundleStyles } from "lightningcss";
import { defineConfig } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { BINDINGS, GENERATED, LANGUAGES_QUERY, languagesModule, WWW } from "./lib/sources.js";

const { TRUNK_STAGING_DIR: dir, TRUNK_PROFILE } = process.env;
const isRelease = TRUNK_PROFILE === "release";

const INTERNAL_MEMBER = /\/\*\*(?:(?!\*\/).)*@internal.*?\*\/[^;]*;/gs;

/** @param {string} filename */
const styleSheet = (filename) => bundleStyles({ filename, minify: isRelease }).code.toString();

/** A module that adds a sheet to the page. @param {string} css */
const adopting = (css) => `
  import { adoptStyles } from ${JSON.stringify(join(WWW, "common/dom.js"))};
  adoptStyles(document, ${JSON.stringify(css)});`;

/** @type {import("rolldown").Plugin} */
const seega = {
  name: "seega",
  resolveId: { filter: { id: BINDINGS }, handler: (id) => join(GENERATED, basename(id)) },
  load: {
    filter: { id: /\.css$/ },
    handler: (id) =>
      id.startsWith(join(WWW, "site"))
        ? { code: adopting(styleSheet(id)), moduleType: "js" }
        : { code: styleSheet(id), moduleType: "text" },
  },
};

/** @type {import("rolldown").Plugin} */
const languages = {
  name: "languages",
  resolveId: {
    filter: { id: LANGUAGES_QUERY },
    handler: (id, importer) => join(dirname(importer), id),
  },
  load: {
    filter: { id: LANGUAGES_QUERY },
    handler: (id) => ({ code: languagesModule(id.replace(LANGUAGES_QUERY, "")), moduleType: "js" }),
  },
};

/** The first screen's styles stay a file, so that they apply before any script has run. @type {import("rolldown").Plugin} */
const siteStyles = {
  name: "site-styles",
  buildStart() {
    const fileName = "site/site.css";
    this.emitFile({ type: "asset", fileName, source: styleSheet(join(WWW, fileName)) });
  },
};

/** The bundled libraries ask that their licences go with every copy. @type {import("rolldown").Plugin} */
const licences = {
  name: "licences",
  buildStart() {
    const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");
    const texts = Object.keys(JSON.parse(read("package.json")).dependencies).map(
      (name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`,
    );
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

/** @param {string} id */
const isSitesOwn = (id) => ["site", "store", "live"].includes(relative(WWW, id).split("/")[0]);

/**
 * A lazy chunk lies one folder down, from where the wasm files are found, and in element/ unless it
 * has code that only the site needs. It is named after its source, since preload.js names some.
 * @param {import("rolldown").PreRenderedChunk} chunk
 */
const chunkFileNames = ({ facadeModuleId: id, name, moduleIds }) =>
  join(
    moduleIds.some(isSitesOwn) ? "site" : "element",
    id?.startsWith(WWW) ? relative(WWW, id).replaceAll("/", "-") : `${name}.js`,
  );

/**
 * Bundles entries that share their common code.
 * @param {Record<string, string>} sources by the names that they get
 * @param {{ plugins?: import("rolldown").Plugin[], isFirstScreen?: boolean }} [options]
 * @returns {import("rolldown").RolldownOptions}
 */
const bundle = (sources, { plugins = [], isFirstScreen } = {}) => ({
  cwd: WWW,
  input: sources,
  resolve: { modules: [join(import.meta.dirname, "node_modules")] },
  plugins: [seega, languages, ...plugins],
  optimization: { inlineConst: { mode: "all" } },
  // Like modules lie together, where they compress better.
  experimental: { chunkModulesOrder: "module-id" },
  preserveEntrySignatures: "allow-extension",
  onwarn(warning) {
    throw new Error(warning.message);
  },
  output: {
    dir,
    chunkFileNames,
    minify: isRelease,
    comments: { annotation: false },
    sourcemap: !isRelease,
    // This has Chromium compile the code in the background, as it downloads.
    postBanner: ({ isEntry }) => (isEntry && isFirstScreen ? "//# allFunctionsCalledOnLoad" : ""),
  },
});

export default defineConfig([
  bundle(
    {
      "site/main": "./site/main.js",
      "element/index": "./element/index.js",
      "seega-game": "./seega-game.js",
    },
    { plugins: [siteStyles, licences], isFirstScreen: true },
  ),
  bundle({ "element/worker": "./game/worker.js" }),
  bundle({ examples: "./examples.js" }),
  bundle({ preload: "./preload.js" }),
  {
    input: { types: join(GENERATED, "types/element/types.d.ts") },
    plugins: [
      // tsc keeps the members of a JavaScript class that are marked as internal.
      { name: "no-internals", transform: (code) => code.replace(INTERNAL_MEMBER, "") },
      dts({ dtsInput: true, tsconfig: false }),
      // Under its default target, tsc refuses this mark of a class with private fields.
      { name: "no-private-mark", renderChunk: (code) => code.replace("#private;", "") },
    ],
    external: (id) => BINDINGS.test(id),
    makeAbsoluteExternalsRelative: false,
    output: { dir, entryFileNames: "element/types.d.ts" },
  },
]);
