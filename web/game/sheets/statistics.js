/** The player's record with this pack, length and game. */

import { make } from "../../common/elements.js";
import { aside, button, buttons } from "../controls.js";
import { seriesName } from "../heading.js";
import { showSheet } from "../sheet.js";
import { seriesOf } from "../site.js";
import { showCalendar } from "./calendar.js";
import { showWordList } from "./word_list.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function showStatistics(page) {
  const { say, engine, view } = page;
  const stats = engine.ask("stats");
  const best = say("record.best");
  const percent = (stats.percent / 100).toLocaleString(view.language, { style: "percent" });
  const most = Math.max(1, ...stats.wins);
  const bars = stats.wins.map((wins, index) => {
    const bar = make("span", { className: "bar" }, String(wins));
    bar.classList.toggle("latest", index + 1 === stats.latest);
    bar.style.setProperty("--share", String(wins / most));
    const tries = say("rule.tries", { count: index + 1 });
    const number = make("span", { ariaHidden: "true" }, String(index + 1));
    return make("li", {}, number, make("span", { className: "unseen" }, `${tries}: `), bar);
  });
  showSheet(
    say("menu.statistics"),
    aside(seriesName(seriesOf(view.place), say)),
    make(
      "dl",
      { className: "figures" },
      figure(say("record.played"), stats.played),
      figure(say("record.won"), percent),
      figure(say("record.streak"), stats.streak, `${best} ${stats.bestStreak}`),
      figure(say("record.daily-streak"), stats.dailyStreak, `${best} ${stats.bestDailyStreak}`),
    ),
    make("h3", {}, say("web.wins-by-tries")),
    make("ol", { className: "bars" }, ...bars),
    buttons(
      view.list
        ? button(say("web.list-words"), () => showWordList(page))
        : button(say("web.calendar"), () => showCalendar(page), { picture: "calendar" }),
    ),
  );
}

/**
 * @param {string} name
 * @param {number | string} value
 * @param {string} [note]
 */
function figure(name, value, note = "") {
  const shown = make("dd", {}, make("b", {}, String(value)), " ", make("small", {}, note));
  return make("div", {}, make("dt", {}, name), shown);
}
