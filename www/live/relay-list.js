// The relays that a site's owner has named in relays.json.

const MOST_RELAYS = 8;

/** The usable addresses in a list. @param {unknown} list @returns {string[]} */
export function relaysIn(list) {
  const isRelay = (/** @type {unknown} */ url) =>
    typeof url === "string" && /^wss?:\/\/./.test(url);
  return [...new Set(Array.isArray(list) ? list.filter(isRelay) : [])].slice(0, MOST_RELAYS);
}

/** A list that is missing or damaged turns live games off, as an empty one does. */
export async function loadRelays() {
  const response = await fetch("relays.json", { cache: "no-cache" });
  return relaysIn(await response.json().catch(() => []));
}
