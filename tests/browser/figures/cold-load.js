// Measures how soon after a cold load on a slow phone the board takes its first click.
//
// It needs a built site, Chromium, openssl and an idle machine. Given the folders of several
// builds, it loads them in turn.
//
//   [RUNS=21] node tests/browser/figures/cold-load.js [FOLDER…]

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { createSecureServer } from "node:http2";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { LANGUAGES } from "../../../www/common/language.js";
import { chromiumOptions } from "../support/browser.js";
import { DIST, serve } from "../support/server.js";

const RUNS = Number(process.env.RUNS ?? 21);
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const CPU_SLOWDOWN = 4;

/** Runs in the page. Clicks on every frame, until a stone of the person's is on the board. */
function clickUntilTaken() {
  window.taken = new Promise((done, fail) => {
    setTimeout(fail, 20_000, new Error("The board took no click"));
    const tryClick = () => {
      const board = document.querySelector("#board");
      const state = board?.state;
      if (state?.side === "light")
        board.shadowRoot.querySelector(`[data-square=${state.targets[0].square}]`).click();
      if (board?.state?.entry.length) done(performance.now());
      else requestAnimationFrame(tryClick);
    };
    tryClick();
  });
}

async function measure(browser, { url, locale }) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 664 },
    locale,
    ignoreHTTPSErrors: true,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(clickUntilTaken);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.taken);
  await context.close();
  return Math.round(time);
}

/** Puts HTTP/2 in front of a server, as static hosts do, under a throwaway certificate. */
async function withHttp2(origin) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout - -out -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) =>
    get(origin + url, { headers: { "accept-encoding": "gzip" } }, (answer) => {
      const kept = Object.entries(answer.headers).filter(([name]) =>
        /^(content|cache)-/.test(name),
      );
      answer.pipe(response.writeHead(answer.statusCode, Object.fromEntries(kept)));
    }),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `https://127.0.0.1:${server.address().port}/`;
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : [DIST];
const sites = await Promise.all(
  folders.map((folder) => serve({ root: resolve(folder), gzip: true })),
);
const rows = [];
for (const { root, origin, url } of sites) {
  rows.push({ name: `${root}, HTTP/1.1, en`, url, locale: "en", times: [] });
  const http2 = await withHttp2(origin);
  for (const locale of LANGUAGES)
    rows.push({ name: `${root}, HTTP/2, ${locale}`, url: http2, locale, times: [] });
}

const browser = await chromium.launch(chromiumOptions);
for (let run = 0; run < RUNS; run++) {
  for (const row of rows) row.times.push(await measure(browser, row));
}
for (const { name, times } of rows) {
  times.sort((a, b) => a - b);
  console.log(
    `${name}: first click taken after ${times[RUNS >> 1]} ms (median of ${times.join(", ")})`,
  );
}
await Promise.all([browser.close(), ...sites.map((site) => site.stop())]);
