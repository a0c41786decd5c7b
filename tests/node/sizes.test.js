// How much there is to download.

import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, ROOT } from "../browser/support/server.js";
import { expect, test } from "./support/test.js";

/** The gzipped bytes of all the files in a folder. It prints them by the folder's entries. */
async function gzippedBytes(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const sizes = {};
  for (const entry of entries.filter((found) => found.isFile())) {
    const path = join(entry.parentPath, entry.name);
    const [part] = relative(folder, path).split("/");
    sizes[part] = (sizes[part] ?? 0) + gzipSync(await readFile(path)).length;
  }
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`Gzipped bytes of ${relative(ROOT, folder)}: ${total} in all`, sizes);
  return total;
}

test("the whole site is under 1,100 KB gzipped", async () => {
  expect(await gzippedBytes(DIST)).toBeLessThan(1_100_000);
});

test("the tables and networks of standard are at most 400 KB gzipped", async () => {
  expect(await gzippedBytes(join(ROOT, "src/engine/data/standard"))).toBeLessThanOrEqual(400_000);
});
