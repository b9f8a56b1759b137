/** The finished round beside the solver's play. Each try appears as soon as it is worked out. */

import { make } from "../../common/elements.js";
import { aside } from "../controls.js";
import { showRefusal } from "../engine.js";
import { closeSheet, showSheet } from "../sheet.js";
import { fillRow, makeRow, spokenTry } from "../tiles.js";

/** @import { Page } from "../page.js" */
/** @import { Say, Step } from "../types.js" */

const BEST = 99;
const NARROW = 5; // tiles; beside so few there is room for text

/** @param {Page} page */
export async function showReview({ say, view, pack, engine }) {
  const isSeveral = view.grids.length > 1;
  const tries = Array.from({ length: view.used }, (_, index) => {
    const rows = view.grids.map((grid) => {
      const row = makeRow([view.shape]);
      fillRow(row, grid.rows[index] ?? { tiles: [], marks: [], hint: "" });
      return row;
    });
    const dir = pack.rightToLeft ? "rtl" : "ltr";
    const ariaLabel = spokenTry(view, index, say);
    return make(
      "li",
      {},
      make("div", { className: "played", dir, role: "img", ariaLabel }, ...rows),
    );
  });
  const list = make("ol", { className: "review" }, ...tries);
  list.style.setProperty("--across", String(isSeveral ? 2 : 1));
  list.style.setProperty("--cells", String(view.shape.length));
  list.classList.toggle("wide", isSeveral || view.shape.length > NARROW);
  const progress = make("progress", { max: 100, value: 0, ariaLabel: say("solver.thinking") });
  showSheet(
    say("menu.review"),
    list,
    progress,
    ...(isSeveral ? [] : [aside(`${say("review.skill-means")} ${say("review.luck-means")}`)]),
  );
  try {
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
  } catch (error) {
    closeSheet();
    showRefusal(error);
  }
}

/**
 * @param {Step} step
 * @param {Say} say
 */
function findings({ before, after, each, solver, words, skill, luck }, say) {
  /** @type {[string, string][]} */
  const named = [
    ["review.solver", solver],
    ["review.words", (each.length ? each : words).join(each.length ? " · " : ", ")],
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
