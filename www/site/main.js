// Starts the site: the board first, then whatever can wait for it.

import { guardTaps } from "../common/taps.js";
import "../element/index.js";
import { bringUpToDate, storedGames } from "../store/catalogue.js";
import { awaitsNews } from "../store/games.js";
import { settings } from "../store/settings.js";
import { watch } from "../store/storage.js";
import { hasGame, resumeTab } from "../store/tab.js";
import { keyOf, textOf } from "../store/values.js";
import { mount } from "./play/play.js";
import { changeSettings, showSettings } from "./shell/appearance.js";
import { showAttention } from "./shell/attention.js";
import { offerDialogs, openDialog } from "./shell/dialogs.js";
import { reportFullStorage } from "./shell/notices.js";
import { keepOffline } from "./shell/offline.js";
import { takeHandover } from "./shell/reload.js";
import { startRouter } from "./shell/router.js";

/** @import { Dialog, Lazy, View } from "./shell/view.js" */

/** @type {Lazy<View>} */
const VIEWS = {
  play: async () => ({ mount }),
  home: () => import("./home/home.js"),
  game: () => import("./link/link.js"),
  games: () => import("./games/games.js"),
  guide: () => import("./play/guide.js"),
  ladder: () => import("./ladder/ladder.js"),
  watch: () => import("./watch/watch.js"),
  learn: () => import("./path/path.js"),
  history: () => import("./pages/history.js"),
  print: () => import("./pages/print.js"),
  live: () => import("./live/live.js"),
  // An address that needed repair has only now shown that it is the kiosk's.
  kiosk: () => (stores ? new Promise(() => location.reload()) : import("./pages/kiosk.js")),
  lessons() {
    changeSettings({ offerLessons: false });
    return import("./lessons/lessons.js");
  },
  course: () => import("./course/course.js"),
  drills: () => import("./drills/drills.js"),
  solved: () => import("./solved/solved.js"),
  rules: () => import("./rules/rules.js"),
  puzzles: () => import("./puzzles/puzzles.js"),
  worksheet: () => import("./puzzles/worksheet.js"),
  review: () => import("./review/review.js"),
};

/** @type {Lazy<Dialog>} */
const DIALOGS = {
  import: () => import("./dialogs/import.js"),
  "new-game": () => import("./dialogs/new-game.js"),
  settings: () => import("./dialogs/settings.js"),
  share: () => import("./dialogs/share.js"),
};

const isKiosk = () => /^#kiosk(\/|$)/.test(location.hash);
/** A kiosk has a page to itself, which stores nothing: no game of the tab, and no copy of the site. */
const stores = !isKiosk();
addEventListener("hashchange", () => stores || isKiosk() || location.reload());

const handover = takeHandover();
if (stores) resumeTab(handover.game);

guardTaps(document);
const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
menu.addEventListener("click", () => menu.togglePopover(false));
offerDialogs(DIALOGS);

showSettings();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showSettings);
watch((key) => (!key || key === keyOf(settings.name)) && showSettings());

/** A newcomer gets a board, and a tab that has a game stays in it. */
function landing() {
  const hasPlayed = () => storedGames().slots.some(({ save }) => save.summary?.begun !== false);
  const isBack =
    !hasGame() && (["lessons", "course", "puzzles", "results"].some(textOf) || hasPlayed());
  return isBack ? "home" : "play";
}

startRouter(VIEWS, landing).then(async () => {
  if (!stores) return;
  reportFullStorage();
  followFriends();
  watch(followFriends);
  if (handover.dialog) openDialog(handover.dialog);
  // Neither is anything that the player waits for, and the next visit tries both again.
  await Promise.allSettled([keepOffline(), bringUpToDate()]);
});

/** The code of live games loads, and connects, only for a player who has one that awaits news. */
function followFriends() {
  showAttention();
  if (!storedGames().slots.some(({ save }) => awaitsNews(save))) return;
  // The next change, or the next return to the tab, tries again.
  import("./live/sessions.js").then((live) => live.followStoredGames()).catch(() => {});
}
