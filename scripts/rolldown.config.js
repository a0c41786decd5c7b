// How www/ becomes the scripts of a site. scripts/pack-site runs it.

import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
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

/** The element's lazy modules that import nothing of its first script, and so can serve the site as they are. */
const SELF_CONTAINED = /^(element\/(.+\/)?strings\/\w+|board\/(sound|victory)|game\/on-page)\.js$/;

/** @param {string} id */
const chunkNameOf = (id) => relative(WWW, id).replaceAll("/", "-");

/** The site fetches those from the element's folder, and has no copy. @type {import("rolldown").Plugin} */
const elementChunks = {
  name: "element-chunks",
  resolveId: {
    order: "pre",
    handler(source, importer, { kind }) {
      if (kind !== "dynamic-import") return;
      const id = resolve(dirname(importer), source);
      if (SELF_CONTAINED.test(relative(WWW, id)))
        return { id: `../element/${chunkNameOf(id)}`, external: true };
    },
  },
};

/** The site's first screen reads no text of the player's and needs no variant, so site/shell/later.js adds these words. @type {import("rolldown").Plugin} */
const lateWords = {
  name: "late-words",
  transform: {
    filter: { id: /element\/strings\/en\.js$/ },
    handler: (code) => ({ code: code.replace(/\.{3}(badTexts|variants),/g, ""), map: null }),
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

/**
 * Bundles one entry. Its lazy chunks lie beside it, each named after its source, since the wasm
 * files are found one folder up and preload.js names the languages' chunks.
 * @param {string} source
 * @param {{ target?: string, plugins?: import("rolldown").Plugin[], isFirstScreen?: boolean }} [options]
 * @returns {import("rolldown").RolldownOptions}
 */
const bundle = (source, { target = source, plugins = [], isFirstScreen } = {}) => ({
  input: join(WWW, source),
  resolve: { modules: [join(import.meta.dirname, "node_modules")] },
  plugins: [seega, languages, ...plugins],
  makeAbsoluteExternalsRelative: false,
  optimization: { inlineConst: { mode: "all" } },
  // Like modules lie together, where they compress better.
  experimental: { chunkModulesOrder: "module-id" },
  preserveEntrySignatures: "allow-extension",
  onwarn(warning) {
    throw new Error(warning.message);
  },
  output: {
    dir,
    entryFileNames: target,
    chunkFileNames: ({ facadeModuleId: id, name }) =>
      join(target, "..", id?.startsWith(WWW) ? chunkNameOf(id) : `${name}.js`),
    minify: isRelease,
    comments: { annotation: false },
    sourcemap: !isRelease,
    // This has Chromium compile the code in the background, as it downloads.
    postBanner: ({ isEntry }) => (isEntry && isFirstScreen ? "//# allFunctionsCalledOnLoad" : ""),
  },
});

export default defineConfig([
  bundle("site/main.js", {
    plugins: [siteStyles, licences, elementChunks, lateWords],
    isFirstScreen: true,
  }),
  bundle("element/index.js", { isFirstScreen: true }),
  bundle("game/worker.js", { target: "element/worker.js" }),
  bundle("examples.js"),
  bundle("preload.js"),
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
