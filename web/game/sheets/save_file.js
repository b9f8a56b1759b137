/** The save as a file, to keep or to take to another browser. */

import { make } from "../../common/elements.js";
import { chooseUsualPlace } from "../address.js";
import { aside, button, buttons } from "../controls.js";
import { showRefusal } from "../engine.js";
import { ask, closeSheet, showSheet } from "../sheet.js";
import { findPack, isSameSeries } from "../site.js";
import { toast } from "../toast.js";

/** @import { Page } from "../page.js" */

const LARGEST = 2_000_000; // bytes; far more than years of play take

/** Safari deletes a site's storage after a week away, unless it is on the home screen. */
export const isSaveAtRisk =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

/** @param {Page} page */
export function saveParts(page) {
  const { say, engine } = page;
  const chooser = make("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    await load(page, chooser.files?.[0]).catch(showRefusal);
    chooser.value = ""; // or the same file could not be chosen again
  });
  const { damaged, former } = engine.save;
  return [
    aside(say(isSaveAtRisk ? "web.safari-help" : "web.save-help")),
    buttons(
      button(say("web.download"), () => offer(engine.save.text), { picture: "download" }),
      button(say("web.load"), () => chooser.click(), { picture: "upload" }),
      ...(former
        ? [button(say("web.restore"), () => replace(page, former).catch(showRefusal))]
        : []),
      ...(damaged ? [button(say("web.download-aside"), () => offer(damaged, "-aside"))] : []),
      chooser,
    ),
  ];
}

/** @param {Page} page */
export function showSaveWarning(page) {
  showSheet(page.say("web.save"), ...saveParts(page));
}

/**
 * @param {string} text
 * @param {string} [suffix] of the file's name
 */
function offer(text, suffix = "") {
  // As plain text, some phones would add .txt to its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: `wordchip${suffix}.sav` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Page} page
 * @param {File | undefined} file
 */
async function load(page, file) {
  const { say, engine } = page;
  if (!file) {
    return;
  }
  const text = file.size > LARGEST ? "" : await file.text().catch(() => "");
  engine.ask("check_save", text); // a refusal comes before the question
  ask(say("web.load"), say("web.ask-load"), () => replace(page, text), say);
}

/**
 * The browser keeps the save that goes. One that it has no place for is downloaded.
 * @param {Page} page
 * @param {string} text
 */
async function replace(page, text) {
  const { say, engine } = page;
  const home = engine.ask("check_save", text).find((place) => findPack(place.pack));
  closeSheet();
  const { former } = engine.save;
  const unkept = engine.save.keepAsFormer() ? former : engine.save.text;
  if (unkept && unkept !== text) {
    offer(unkept, "-former");
  }
  engine.replaceSave(text);
  page.refresh();
  if (home && !isSameSeries(home, page.view.place) && (await page.open(home))) {
    chooseUsualPlace(home);
    page.refresh();
  }
  toast(say("web.loaded"), { isNotice: true });
}
