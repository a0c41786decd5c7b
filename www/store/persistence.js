let asked = false;

/**
 * Asks the browser not to clear the site's storage when it runs short. Some browsers put the
 * question to the player, so it is asked once a page, and only when there is something to lose.
 */
export function askToPersist() {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
