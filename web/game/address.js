/** Between the page's address and a place, which wordchip_page/place.py describes. */

import { findPack, folder, packAt, site } from "./site.js";
import { preferences } from "./storage.js";

/** @import { Place, View } from "./types.js" */

const PARAMETERS = ["pack", "length", "game", "puzzle", "day", "word"];
const LONGEST_VALUE = 600; // a friend's four longest words take less

/**
 * With no parameter of ours, it is what the player last chose.
 * @returns {Place} whose pack may be unknown
 */
export function placeInAddress() {
  const given = placeIn(location.search);
  return Object.keys(given).length ? { pack: site.packs[0].name, ...given } : usualPlace();
}

/** @param {Place} series */
export function chooseUsualPlace(series) {
  preferences.set("daily", queryOf(series));
}

/**
 * A link that opens the same puzzle for anyone, on any day.
 * @param {Place} place
 */
export function linkTo(place) {
  return new URL(queryOf(place), folder).href;
}

/**
 * Today's daily has no day in its address, and a list's word no number. So a bookmark opens
 * tomorrow's daily, or next week's first word.
 * @param {View} view
 */
export function addressOfRound({ place, today, kind, result, list }) {
  const isDaily = !packAt(place).isList && (place.day === today || (kind === "daily" && result));
  return addressOf(isDaily || list ? { ...place, day: undefined, puzzle: undefined } : place);
}

/** @param {Place} place */
export function addressOf(place) {
  const query = queryOf(place);
  return location.pathname + (query === queryOf(usualPlace()) ? "" : query);
}

/**
 * A class's site always opens with its newest list.
 * @returns {Place}
 */
function usualPlace() {
  const chosen = placeIn(preferences.get("daily"));
  const first = { pack: site.packs[0].name };
  return findPack(chosen.pack) && !site.packs[0].isList ? { ...first, ...chosen } : first;
}

/**
 * It undoes what a link picks up in a message: an escaped &, and the sign that followed it.
 * @param {string} query
 * @returns {Partial<Place>}
 */
function placeIn(query) {
  const given = [...new URLSearchParams(query.replaceAll("&amp;", "&"))].map(([name, text]) => {
    const value = text.slice(0, LONGEST_VALUE);
    const isExact = name === "pack" && findPack(value);
    return [name, isExact ? value : value.replace(/[^\p{L}\p{N}]+$/u, "")];
  });
  return Object.fromEntries(given.filter(([name, value]) => value && PARAMETERS.includes(name)));
}

/** @param {Place} place */
function queryOf({ pack, length, game, puzzle, day, word }) {
  const isUsualLength = Number(length) === findPack(pack)?.lengths[0];
  const all = { pack, length: isUsualLength ? "" : length, game, puzzle, day, word };
  const given = Object.entries(all).filter(([, value]) => value);
  return `?${new URLSearchParams(/** @type {string[][]} */ (given))}`;
}
