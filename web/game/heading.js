/** The words around the grid: the round's name, and the labels of the buttons. */

import { find } from "../common/elements.js";

/** @import { Say, SitePack, View } from "./types.js" */

export const MODE_NAMES = { normal: "value.normal", hard: "value.hard", ultra: "value.ultra" };

/**
 * @param {View} view
 * @param {SitePack} pack
 * @param {Say} say
 */
export function showHeading(view, pack, say) {
  const { mode, state } = view;
  const about = [pack.title, mode && say(MODE_NAMES[mode])].filter(Boolean);
  find("round-name", HTMLElement).textContent = shortName(view, say);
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

/**
 * A date is written as the player would, and this year's without its year.
 * @param {View} view
 * @param {Say} say
 */
function shortName({ name, kind, place, today, language }, say) {
  if (!place.day) {
    return name;
  }
  const year = place.day.startsWith(today.slice(0, 4)) ? undefined : "numeric";
  const date = new Date(`${place.day}T12:00`);
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  const day = date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
  return `${say(kind === "daily" ? "play.daily" : "web.practice")} · ${day}`;
}
