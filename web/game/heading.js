/** The words around the grid: the round's name, and the labels of the buttons. */

import { find } from "../shared/elements.js";

/** @import { Say, SitePack, View } from "./types.js" */

export const MODE_NAMES = { normal: "value.normal", hard: "value.hard", ultra: "value.ultra" };

/**
 * @param {View} view
 * @param {SitePack} pack
 * @param {Say} say
 */
export function showHeading({ name, mode, state }, pack, say) {
  const about = [pack.title, mode && say(MODE_NAMES[mode])].filter(Boolean);
  find("round-name", HTMLElement).textContent = name;
  find("round-about", HTMLElement).textContent = about.join(" · ");
  find("open-hints", HTMLButtonElement).disabled = state !== "playing";
}

/**
 * @param {string} language
 * @param {Say} say
 */
export function translateLabels(language, say) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
    if (element instanceof HTMLButtonElement) {
      element.title = element.ariaLabel;
    }
  }
}
