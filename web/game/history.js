/**
 * The browser's Back button. It closes the sheet if one is open, and otherwise returns to the round
 * before the one that was last chosen. For that, an open sheet has an entry in the history.
 */

import { site } from "./site.js";

/** @import { Place } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {Place} [place]
 * @property {string} [version] of the site
 * @property {string} [sheetOver] for a sheet's entry, the place that it was opened over, as JSON
 */

let shown = { place: { pack: "" }, address: "" };
let hasSheet = false;
let isGoingBack = false; // by our own doing; the history must be left alone until it has

/** @returns {Entry} */
const entry = () => history.state ?? {};

/** The place that this entry showed, unless the site has been published again since. */
export function rememberedPlace() {
  return entry().version === site.version ? entry().place : undefined;
}

/**
 * @param {Place} place
 * @param {string} address
 */
export function showPlace(place, address) {
  shown = { place, address };
  write(entry().sheetOver);
}

/** So that Back will return to the round that is shown now. */
export function addEntry() {
  if (!isGoingBack) {
    history.pushState(entry(), "");
  }
}

/** @param {boolean} isOpen */
export function showSheetState(isOpen) {
  hasSheet = isOpen;
  const { sheetOver } = entry();
  const here = JSON.stringify(shown.place);
  if (isGoingBack || hasSheet === Boolean(sheetOver)) {
    return;
  }
  if (hasSheet) {
    history.pushState({ ...entry(), sheetOver: here }, "");
  } else if (sheetOver === here) {
    isGoingBack = true;
    history.back();
  } else {
    write(undefined); // it becomes the entry of the round that was chosen in the sheet
  }
}

/** @param {{closeSheet(): void, goBack(): void}} actions */
export function listenToBack(actions) {
  write(undefined); // a reload has closed any sheet
  addEventListener("popstate", () => {
    const wasOurs = isGoingBack;
    isGoingBack = false;
    if (!wasOurs && !hasSheet) {
      actions.goBack();
    }
    write(undefined);
    if (wasOurs) {
      showSheetState(hasSheet); // another may have opened meanwhile
    } else if (hasSheet) {
      actions.closeSheet();
    }
  });
}

/**
 * Only a change is written, since Safari limits how often that may be done.
 * @param {string | undefined} sheetOver
 */
function write(sheetOver) {
  const wanted = { place: shown.place, version: site.version, sheetOver };
  const isSame = JSON.stringify(wanted) === JSON.stringify(entry());
  if (!isGoingBack && !(isSame && shown.address === location.pathname + location.search)) {
    history.replaceState(wanted, "", shown.address);
  }
}
