/** Starts the game, and connects the page to the browser. */

import { find } from "../common/elements.js";
import { startPython } from "../common/python.js";
import { placeInAddress } from "./address.js";
import { ignoreDoubleTaps } from "./double_tap.js";
import { Downloads } from "./downloads.js";
import { Engine } from "./engine.js";
import { listenToBack, rememberedPlace } from "./history.js";
import { keptPacks, reloadIfRepublished } from "./offline.js";
import { Page } from "./page.js";
import { timeToNextDaily } from "./result.js";
import { closeSheet } from "./sheet.js";
import { showHelp } from "./sheets/help.js";
import { showHints } from "./sheets/hints.js";
import { showKeptPacks } from "./sheets/kept_packs.js";
import { showNewGame } from "./sheets/new_game.js";
import { showSettings } from "./sheets/settings.js";
import { showStatistics } from "./sheets/statistics.js";
import { showWordList } from "./sheets/word_list.js";
import { findPack, packAt, seriesOf, site } from "./site.js";
import { SAVE } from "./storage.js";
import { toast } from "./toast.js";
import { focusTyping, listenToTyping } from "./typing.js";

/** @import { Place } from "./types.js" */

const SHEETS = {
  "open-new-game": showNewGame,
  "open-hints": showHints,
  "open-help": showHelp,
  "open-statistics": showStatistics,
  "open-settings": showSettings,
};

async function start() {
  // A list's address does not say which word is in play, so a reload has to remember it.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const remembered = arrival?.type === "navigate" ? undefined : rememberedPlace();
  const asked = remembered && packAt(remembered).isList ? remembered : placeInAddress();
  const wanted = knownPlace(asked);
  const python = startPython({ wasm: site.wasm });
  const downloads = new Downloads(python);
  const [engine, canPlay] = await Promise.all([
    Engine.start(python, downloads),
    downloads.loadFor(wanted),
  ]);
  const kept = canPlay ? [] : await keptPacks();
  const place = canPlay ? wanted : { pack: kept[0]?.name };
  if (!canPlay && !(kept.length && (await downloads.loadFor(place)))) {
    throw new Error(`${wanted.pack} could not be loaded`);
  }
  engine.ask("open", place);
  await downloads.load(site.languages[engine.ask("view").wantedLanguage].file);
  const page = new Page(engine, downloads);
  connect(page);

  const { list, place: opened } = page.view;
  if (!canPlay) {
    showKeptPacks(page, wanted, kept);
  } else if (list?.isDone && opened.puzzle !== place.puzzle) {
    showWordList(page);
  }
  // A list that has gone is last week's, and the link has led where it should.
  if (wanted !== asked && !list) {
    toast(engine.say("web.bad-link"), { isNotice: true });
  }
}

/** @param {Page} page */
function connect(page) {
  listenToTyping(page);
  focusTyping();
  ignoreDoubleTaps();
  for (const [id, show] of Object.entries(SHEETS)) {
    find(id, HTMLButtonElement).addEventListener("click", () => show(page));
  }
  const goBack = () => page.open(rememberedPlace() ?? knownPlace(placeInAddress()));
  listenToBack({ closeSheet, goBack });
  addEventListener("storage", ({ key }) => [SAVE, null].includes(key) && page.refresh());
  addEventListener("pageshow", () => page.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || reloadIfRepublished());
  const failed = page.say("web.failed");
  addEventListener("error", () => toast(failed));
  addEventListener("unhandledrejection", () => toast(failed));
  watchCalendar(page);
}

/** @param {Place} place */
function knownPlace(place) {
  return findPack(place.pack) ? place : { pack: site.packs[0].name };
}

/**
 * At midnight, a daily that was not touched gives way to the new one. Any other round offers it.
 * @param {Page} page
 */
function watchCalendar(page) {
  let date = new Date().toDateString();
  setInterval(() => {
    document.getElementById("countdown")?.replaceChildren(timeToNextDaily());
    if (date !== new Date().toDateString()) {
      date = new Date().toDateString();
      const { kind, used, typed, place } = page.view;
      const isUntouched = kind === "daily" && !used && !typed.length && page.isPlaying;
      if (isUntouched && !page.pack.isList) {
        page.open(seriesOf(place));
      } else {
        page.refresh();
      }
    }
  }, 1000);
}

start().catch((error) => {
  find("no-start", HTMLElement).hidden = false;
  console.error(error);
  reloadIfRepublished();
});
