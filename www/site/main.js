// Starts the site: the board first, then whatever can wait for it.

import "../element/index.js";
import { banner } from "./notices.js";
import { keepOffline } from "./offline.js";
import { openDialog, reportFailure, showRoute } from "./router.js";
import { showLanguage, showTheme, t } from "./settings.js";
import { storageFailure } from "./storage.js";

addEventListener("hashchange", () => showRoute({ focus: true }));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showTheme);

const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
menu.addEventListener("click", () => menu.togglePopover(false));

for (const button of document.querySelectorAll("[data-dialog]")) {
  button.addEventListener("click", () => openDialog(button.getAttribute("data-dialog") ?? ""));
}

showTheme();
start();

// Not awaited at the top level: the lazy chunks import this one, and would wait for it.
async function start() {
  await showLanguage().catch(reportFailure);
  storageFailure.then(() => banner(t("storage.failed")));
  await showRoute();
  keepOffline().catch(reportFailure);
}
