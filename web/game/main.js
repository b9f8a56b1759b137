/** Starts the game, and connects the page to the browser. */

import { find } from "../common/elements.js";
import { download } from "../common/python.js";
import { placeInAddress } from "./address.js";
import { Engine } from "./engine.js";
import { keepForOffline } from "./offline.js";
import { Page } from "./page.js";
import { timeToNextDaily } from "./result.js";
import { showHelp } from "./sheets/help.js";
import { showHints } from "./sheets/hints.js";
import { showNewGame } from "./sheets/new_game.js";
import { showSettings } from "./sheets/settings.js";
import { showStatistics } from "./sheets/statistics.js";
import { findPack, requestFor, site } from "./site.js";
import { SAVE } from "./storage.js";
import { toast } from "./toast.js";
import { focusTyping, listenToTyping } from "./typing.js";

const SHEETS = {
  "open-new-game": showNewGame,
  "open-hints": showHints,
  "open-help": showHelp,
  "open-statistics": showStatistics,
  "open-settings": showSettings,
};

async function start() {
  const place = placeInAddress();
  const pack = findPack(place.pack) ?? site.packs[0];
  const [engine, data] = await Promise.all([Engine.start(), download(requestFor(pack))]);
  engine.addPack(pack, data);
  engine.ask("open", pack.name === place.pack ? place : { pack: pack.name });
  if (pack.name !== place.pack) {
    toast(engine.say("web.bad-link"), { isNotice: true });
  }
  const page = new Page(engine, pack);
  listenToTyping(page);
  focusTyping();
  for (const [id, show] of Object.entries(SHEETS)) {
    find(id, HTMLButtonElement).addEventListener("click", () => show(page));
  }
  addEventListener("storage", ({ key }) => [SAVE, null].includes(key) && page.refresh());
  addEventListener("pageshow", () => page.refresh());
  const failed = engine.say("web.failed");
  addEventListener("error", () => toast(failed));
  addEventListener("unhandledrejection", () => toast(failed));
  watchCalendar(page);
  keepForOffline(pack);
}

/**
 * At midnight, a daily that was not begun gives way to the new one.
 * @param {Page} page
 */
function watchCalendar(page) {
  let date = new Date().toDateString();
  setInterval(() => {
    document.getElementById("countdown")?.replaceChildren(timeToNextDaily());
    if (date !== new Date().toDateString()) {
      date = new Date().toDateString();
      const { kind, used, result, place } = page.view;
      if (kind === "daily" && !used && !result) {
        page.open({ pack: place.pack, length: place.length });
      } else {
        page.refresh();
      }
    }
  }, 1000);
}

start().catch((error) => {
  find("no-start", HTMLElement).hidden = false;
  console.error(error);
});
