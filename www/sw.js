// Stores one whole release and serves nothing else for its files. See docs/offline.md.

// scripts/stamp-release fills these in.
const RELEASE = "@RELEASE@";
const CHECKSUM = "@CHECKSUM@";
const FILES = "@FILES@".split(" ");

/** TypeScript cannot load a worker's types beside a page's. @type {any} */
const worker = self;
/** @type {string} */
const SCOPE = worker.registration.scope;

/** Caches belong to the whole origin, which may hold other sites and other copies of this one. */
const OURS = `seega ${SCOPE} `;
const CACHE = OURS + RELEASE;

/** A site's owner may edit this file, so it is no part of the checksum, and the host's copy comes first. */
const RELAYS = "relays.json";
const RELAYS_PATIENCE_MS = 3000;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(storeRelease());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(replaceOlderReleases());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.data));

worker.onfetch = (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(SCOPE.length) || "index.html";
  if (event.request.method !== "GET" || !address.startsWith(SCOPE) || !FILES.includes(file)) return;
  if (file === RELAYS) return event.respondWith(latestRelays());
  event.respondWith(
    caches.match(file, { cacheName: CACHE }).then((stored) => {
      // Something else on the origin has cleared the caches.
      if (!stored && file === "index.html") event.waitUntil(storeRelease().catch(() => {}));
      return stored ?? fetch(event.request);
    }),
  );
};

async function latestRelays() {
  const cache = await caches.open(CACHE);
  try {
    const { body, headers } = await download(RELAYS, AbortSignal.timeout(RELAYS_PATIENCE_MS));
    await cache.put(RELAYS, new Response(body, { headers })).catch(() => {});
    return new Response(body, { headers });
  } catch {
    return (await cache.match(RELAYS)) ?? Response.error();
  }
}

/** Stores all the files or none: a host that is half way through an upload serves a mixture. */
async function storeRelease() {
  const [downloads] = await Promise.all([
    Promise.all(FILES.map((file) => download(file))),
    learnRedirect(),
  ]);
  const bodies = downloads.map(({ body }) => body);
  // Some hosts add to HTML as they serve it, so the page is known by its stamp instead.
  const isExact = (/** @type {string} */ file) => !file.endsWith(".html") && file !== RELAYS;
  const exact = new Blob(bodies.filter((_, index) => isExact(FILES[index])));
  const page = await bodies[FILES.indexOf("index.html")].text();
  if (!page.includes(RELEASE) || (await sha256(exact)) !== CHECKSUM) {
    throw new Error(`The host's files are not those of release ${RELEASE}`);
  }
  const cache = await caches.open(CACHE);
  // A fresh response has no memory of a redirect, which a browser would refuse for a page.
  await Promise.all(
    downloads.map(({ file, body, headers }) => cache.put(file, new Response(body, { headers }))),
  );
}

/**
 * @param {string} file
 * @param {AbortSignal} [signal]
 */
async function download(file, signal) {
  const response = await fetch(file, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  const headers = new Headers(response.headers);
  // A release is the same for every request, and a cache refuses a response with `Vary: *`.
  headers.delete("vary");
  return { file, body: await response.blob(), headers };
}

/**
 * The address without its last slash lies outside any scope that this worker may have. A host
 * redirects it for good, though, and a browser that has seen that once follows it offline too.
 */
async function learnRedirect() {
  await fetch(SCOPE.slice(0, -1)).catch(() => {});
}

/** @param {Blob} blob */
async function sha256(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function replaceOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await worker.clients.claim();
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Every open page reloads when this release takes over, so it waits to be asked. @param {unknown} message */
async function takeOver(message) {
  /** @type {{ url: string }[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(SCOPE)).length <= 1;
  if (message === "take-over" || (message === "take-over-if-alone" && alone))
    await worker.skipWaiting();
}
