// Gives a wasm module's imports and exports short names, in it and in wasm-bindgen's script for it.
// The long ones are 2 KB of the first click. Only for a module that nothing else links to.
//
//   node scripts/lib/shorten-names.js SCRIPT WASM

import { readFileSync, writeFileSync } from "node:fs";

const HEADER_BYTES = 8;
const [IMPORT_SECTION, EXPORT_SECTION] = [2, 7];

/** A number as wasm writes it, in LEB128. */
const bytesOf = (number) =>
  number < 128 ? [number] : [128 | (number & 127), ...bytesOf(number >>> 7)];

/** A name as wasm writes it, one character to a byte. */
const spelled = (name) => String.fromCharCode(...bytesOf(name.length)) + name;

function namesIn(wasm) {
  const { Module } = WebAssembly;
  const module = new Module(wasm);
  return [...Module.imports(module), ...Module.exports(module)].map(({ name }) => name);
}

function* sectionsOf(wasm) {
  for (let at = HEADER_BYTES; at < wasm.length;) {
    const id = wasm[at++];
    let [size, shift] = [0, 0];
    do size |= (wasm[at] & 127) << (7 * shift++);
    while (wasm[at++] & 128);
    yield { id, body: wasm.subarray(at, (at += size)) };
  }
}

function renamedWasm(wasm, shortNames) {
  const parts = [...sectionsOf(wasm)].flatMap(({ id, body }) => {
    let text = body.toString("latin1");
    if (id === IMPORT_SECTION || id === EXPORT_SECTION)
      for (const [name, short] of shortNames) text = text.replace(spelled(name), spelled(short));
    return [Buffer.from([id, ...bytesOf(text.length)]), Buffer.from(text, "latin1")];
  });
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...parts]);
}

/** The script names an export as `wasm.name`, and an import as `name: function`. */
const renamedScript = (script, shortNames) =>
  script.replace(/(?<=\bwasm\.)\w+|\w+(?=: function)/g, (name) => shortNames.get(name) ?? name);

const [scriptFile, wasmFile] = process.argv.slice(2);
const wasm = readFileSync(wasmFile);
const shortNames = new Map(namesIn(wasm).map((name, index) => [name, `_${index.toString(36)}`]));
const renamed = renamedWasm(wasm, shortNames);
const script = renamedScript(readFileSync(scriptFile, "utf8"), shortNames);

const missed = namesIn(renamed).filter((name) => ![...shortNames.values()].includes(name));
const stale = [...shortNames.keys()].filter((name) => /^__wb/.test(name) && script.includes(name));
if (missed.length || stale.length) throw new Error(`Could not rename ${[...missed, ...stale]}`);
writeFileSync(wasmFile, renamed);
writeFileSync(scriptFile, script);
