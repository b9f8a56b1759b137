/** The save as a file, to keep or to take to another browser. */

import { make } from "../../common/elements.js";
import { button, buttons } from "../controls.js";
import { tellOf } from "../engine.js";
import { ask, closeSheet } from "../sheet.js";
import { toast } from "../toast.js";

/** @import { Page } from "../page.js" */

const LARGEST = 1_000_000; // bytes; a save has a few thousand

/** @param {Page} page */
export function saveButtons(page) {
  const { say, engine } = page;
  const chooser = make("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    await load(page, chooser.files?.[0]).catch(tellOf);
    chooser.value = ""; // or the same file could not be chosen again
  });
  return buttons(
    button(say("web.download"), () => offer(engine.save.text), { picture: "download" }),
    button(say("web.load"), () => chooser.click(), { picture: "upload" }),
    chooser,
  );
}

/** @param {string} text */
function offer(text) {
  // As plain text, some phones would add .txt to its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: "wordchip.sav" }).click();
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
  engine.ask("check_save", text);
  function replace() {
    closeSheet();
    engine.replaceSave(text);
    page.refresh();
    toast(say("web.loaded"));
  }
  ask(say("web.load"), say("web.ask-load"), replace, say);
}
