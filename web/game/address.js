/** Between the page's address and a place, which wordchip_page/place.py describes. */

import { findPack, folder, site } from "./site.js";
import { preferences } from "./storage.js";

/** @import { Place, View } from "./types.js" */

const PARAMETERS = ["pack", "length", "puzzle", "day", "word"];

/**
 * With no parameter of ours, it is the daily of the pack that the player last chose.
 * @returns {Place} whose pack may be unknown
 */
export function placeInAddress() {
  const given = placeIn(location.search);
  const chosen = placeIn(preferences.get("daily"));
  const usual = findPack(chosen.pack) ? chosen : {};
  return { pack: site.packs[0].name, ...(Object.keys(given).length ? given : usual) };
}

/** @param {Place} place */
export function chooseUsualDaily(place) {
  preferences.set("daily", queryOf(place));
}

/**
 * A link that opens the same puzzle for anyone, on any day.
 * @param {Place} place
 */
export function linkTo(place) {
  return new URL(queryOf(place), folder).href;
}

/**
 * Today's daily has no day in its address, so that a bookmark opens tomorrow's.
 * @param {View} view
 */
export function showInAddress({ place, today, kind, result }) {
  const isDaily = place.day === today || (kind === "daily" && result);
  const query = queryOf(isDaily ? { ...place, day: undefined } : place);
  const usual = preferences.get("daily") || queryOf({ pack: site.packs[0].name });
  const wanted = query === usual ? "" : query;
  if (location.search !== wanted) {
    history.replaceState(null, "", location.pathname + wanted);
  }
}

/**
 * @param {string} query
 * @returns {Partial<Place>}
 */
function placeIn(query) {
  const given = [...new URLSearchParams(query)];
  return Object.fromEntries(given.filter(([name]) => PARAMETERS.includes(name)));
}

/** @param {Place} place */
function queryOf({ pack, length, puzzle, day, word }) {
  const isUsualLength = Number(length) === findPack(pack)?.lengths[0];
  const all = Object.entries({ pack, length: isUsualLength ? "" : length, puzzle, day, word });
  return `?${new URLSearchParams(/** @type {string[][]} */ (all.filter(([, value]) => value)))}`;
}
