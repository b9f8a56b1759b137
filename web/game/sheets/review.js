/** The finished round beside the solver's play. Each try appears as soon as it is worked out. */

import { make } from "../../common/elements.js";
import { aside } from "../controls.js";
import { showSheet } from "../sheet.js";
import { fillRow, makeRow, spokenRow } from "../tiles.js";

/** @import { Page } from "../page.js" */
/** @import { Say, Step } from "../types.js" */

const BEST = 99;

/** @param {Page} page */
export async function showReview({ say, view, pack, engine }) {
  const tries = view.grids[0].rows.map((played, index) => {
    const row = makeRow([view.shape]);
    fillRow(row, played);
    row.style.setProperty("--cells", String(view.shape.length));
    const dir = pack.rightToLeft ? "rtl" : "ltr";
    Object.assign(row, { dir, role: "img", ariaLabel: spokenRow(played, index, view.clue, say) });
    return make("li", {}, row);
  });
  const progress = make("progress", { max: 100, value: 0, ariaLabel: say("solver.thinking") });
  showSheet(
    say("menu.review"),
    make("ol", { className: "review" }, ...tries),
    progress,
    aside(`${say("review.skill-means")} ${say("review.luck-means")}`),
  );
  for await (const part of engine.work("start_review")) {
    if (!progress.isConnected) {
      return;
    }
    if (typeof part === "number") {
      progress.value = part;
    } else if ("solver" in part) {
      tries.shift()?.append(...findings(part, say));
    }
  }
  progress.remove();
}

/**
 * @param {Step} step
 * @param {Say} say
 */
function findings({ before, after, solver, words, skill, luck }, say) {
  /** @type {[string, string][]} */
  const named = [
    ["review.solver", solver],
    ["review.words", words.join(", ")],
  ];
  const notes = named
    .filter(([, text]) => text)
    .map(([key, text]) => make("span", {}, `${say(key)} `, make("bdi", {}, text)));
  return [
    make("p", { className: "left" }, say("review.left", { count: after, before })),
    ...rating(say("review.skill"), skill, "skill"),
    ...rating(say("review.luck"), luck, "luck"),
    make("p", { className: "facts" }, ...notes),
  ];
}

/**
 * @param {string} name
 * @param {number | null} value
 * @param {string} kind
 */
function rating(name, value, kind) {
  if (value === null) {
    return [];
  }
  const meter = make("p", { className: `rating ${kind}` }, `${name} `, make("b", {}, `${value}`));
  meter.style.setProperty("--share", String(value / BEST));
  return [meter];
}
