/** The line above the grid that offers a new daily or an unfinished one, whatever is in play. */

import { find, make } from "../common/elements.js";
import { button, icon } from "./controls.js";
import { seriesName, shortDate } from "./heading.js";
import { addEntry } from "./history.js";
import { isSaveAtRisk, showSaveWarning } from "./sheets/save_file.js";
import { findPack, isSameSeries } from "./site.js";
import { preferences, tabNotes } from "./storage.js";

/** @import { Page } from "./page.js" */
/** @import { Offer } from "./types.js" */

const MOST_SHOWN = 2;

const element = find("offers", HTMLElement);
let shownFor = "";
let declined = tabNotes.get("declined");
let isWarningDue = isSaveAtRisk && !preferences.get("warned");

/** @param {Page} page */
export function showOffers(page) {
  const { view, say } = page;
  const open = view.offers
    .filter((offer) => findPack(offer.place.pack) && !declined.includes(JSON.stringify(offer)))
    .filter(({ isNew }) => !(isNew && view.result?.dailyIsNext)); // the result has that button
  const offers = [true, false].flatMap((isNew) => open.find((o) => o.isNew === isNew) ?? []);
  const warns = Boolean(view.result) && offers.length < MOST_SHOWN && isWarningDue;
  const wanted = JSON.stringify([offers, warns, view.language, view.place]);
  if (wanted === shownFor) {
    return;
  }
  shownFor = wanted;

  function dismissWarning() {
    if (warns) {
      isWarningDue = false;
      preferences.set("warned", "yes");
    }
    showOffers(page);
  }
  function decline() {
    declined += JSON.stringify(offers);
    tabNotes.set("declined", declined);
    dismissWarning();
  }
  function warn() {
    dismissWarning();
    showSaveWarning(page);
  }
  const ariaLabel = say("web.not-now");
  element.hidden = !offers.length && !warns;
  element.replaceChildren(
    ...offers.map((offer) => offerButton(page, offer)),
    ...(warns ? [button(say("web.keep-save"), warn)] : []),
    make("button", { className: "plain", ariaLabel, onclick: decline }, icon("close")),
  );
}

/**
 * @param {Page} page
 * @param {Offer} offer
 */
function offerButton(page, { isNew, place }) {
  const { say, view } = page;
  const date = shortDate(place.day ?? view.today, view);
  const choice = button(isNew ? say("daily.new") : say("web.finish-daily", { date }), () => {
    addEntry();
    page.go(place);
  });
  if (!isSameSeries(place, view.place)) {
    choice.append(make("small", {}, seriesName(place, say)));
  }
  return choice;
}
