/** Hands text to a phone's share sheet, or else to the clipboard, or else to the player. */

import { make } from "../common/elements.js";
import { aside } from "./controls.js";
import { showSheet } from "./sheet.js";
import { toast } from "./toast.js";

/** @import { Say } from "./types.js" */

/**
 * @param {string} text
 * @param {Say} say
 */
export async function share(text, say) {
  // A computer's share sheet seldom has the app that the player wants.
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player has closed the share sheet, or it is open already.
      if (
        error instanceof DOMException &&
        ["AbortError", "InvalidStateError"].includes(error.name)
      ) {
        return;
      }
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(say("web.copied"));
  } catch {
    const rows = text.split("\n").length + 1;
    const title = say("web.share");
    const box = make("textarea", { value: text, readOnly: true, rows, ariaLabel: title });
    showSheet(title, aside(say("web.copy-by-hand")), box);
    box.focus();
    box.select();
  }
}
