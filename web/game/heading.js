/** The words around the grid: the round's name, and the labels of the buttons. */

import { find } from "../common/elements.js";
import { packAt, seriesOf } from "./site.js";

/** @import { Kind, Place, Say, View } from "./types.js" */

export const MODE_NAMES = { normal: "value.normal", hard: "value.hard", ultra: "value.ultra" };

/** @type {Record<string, string>} */
export const GAME_NAMES = {
  classic: "web.game-classic",
  two: "web.game-two",
  four: "web.game-four",
  dodge: "web.game-dodge",
};

/**
 * @param {View} view
 * @param {Say} say
 */
export function showHeading(view, say) {
  const { mode, place, list, used, tries, result } = view;
  const game = place.game && say(GAME_NAMES[place.game]);
  const practice = list && view.isRepeat && say("web.practice");
  const about = [practice, game, packAt(place).title, mode && say(MODE_NAMES[mode])];
  find("round-name", HTMLElement).textContent = list
    ? say("web.list-place", { number: place.puzzle ?? "", count: list.count })
    : shortName(view, view, say);
  find("round-about", HTMLElement).textContent = about.filter(Boolean).join(" · ");
  // The other games may have more tries than there is room for rows.
  const counter = find("try-count", HTMLElement);
  counter.hidden = !place.game || Boolean(result);
  counter.textContent = `${used + 1}/${tries}`;
  counter.ariaLabel = counter.hidden ? null : say("web.try-of", { number: used + 1, count: tries });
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
 * @param {{name: string, kind: Kind, place: Place}} round
 * @param {View} view
 * @param {Say} say
 */
export function shortName({ name, kind, place }, view, say) {
  const series = kind === "daily" ? "web.daily" : "web.practice";
  return place.day ? `${say(series)} · ${shortDate(place.day, view)}` : name;
}

/**
 * A pack's title, with the length and the game where there is a choice.
 * @param {Place} place
 * @param {Say} say
 */
export function seriesName(place, say) {
  const { title, lengths } = packAt(place);
  const count = Number(seriesOf(place).length);
  const words = lengths.length > 1 && !place.word ? say("record.pack", { title, count }) : title;
  return place.game ? `${say(GAME_NAMES[place.game])} · ${words}` : words;
}

/**
 * A date is written as the player would, and this year's without its year.
 * @param {string} day
 * @param {View} view
 */
export function shortDate(day, view) {
  const year = day.startsWith(view.today.slice(0, 4)) ? undefined : "numeric";
  const date = new Date(`${day}T12:00`);
  return date.toLocaleDateString(localeOf(view), { day: "numeric", month: "short", year });
}

/** @param {View} view */
export function localeOf({ language }) {
  const tag = navigator.languages.find((each) => each.startsWith(`${language}-`));
  return tag?.match(/^[a-z]+-[a-z]{2}$/i) ? tag : language; // some systems give what Intl refuses
}
