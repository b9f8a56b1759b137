/** A month of dailies. Each day's shape and sign say what became of it, and a tap opens it. */

import { make } from "../../common/elements.js";
import { aside, icon, select, stateMark } from "../controls.js";
import { localeOf, seriesName } from "../heading.js";
import { showSheet } from "../sheet.js";
import { seriesOf } from "../site.js";

/** @import { Page } from "../page.js" */
/** @import { DayState } from "../types.js" */

const MONDAY = 1;

/** @type {Partial<Record<DayState, string>>} */
const STATE_NAMES = { won: "day.won", lost: "day.lost", begun: "day.begun", missed: "day.missed" };

/** @param {Page} page */
export function showCalendar(page) {
  const { say, view, engine } = page;
  const { firstYear } = engine.ask("choices");
  // A month is counted from the year 0, so that a step is a sum.
  const monthOf = (/** @type {string} */ day) => 12 * +day.slice(0, 4) + +day.slice(5, 7) - 1;
  const [first, last] = [12 * firstYear, monthOf(view.today)];
  let month = last;

  const name = make("h3", { ariaLive: "polite" });
  const days = make("div", { className: "days" });
  const earlier = arrow(say("web.earlier-month"), "earlier", () => show(month - 1));
  const later = arrow(say("web.later-month"), "later", () => show(month + 1));
  const count = Math.floor(last / 12) - firstYear + 1;
  const years = Array.from({ length: count }, (_, at) => Array(2).fill(String(firstYear + at)));
  const year = select("year", years, "", (chosen) => show(12 * Number(chosen) + (month % 12)));
  year.ariaLabel = say("web.year");

  /** @param {number} wanted */
  function show(wanted) {
    month = Math.max(first, Math.min(last, wanted));
    const start = new Date(Math.floor(month / 12), month % 12, 1, 12);
    name.textContent = start.toLocaleDateString(localeOf(view), { month: "long" });
    year.value = String(start.getFullYear());
    earlier.ariaDisabled = String(month === first); // a disabled button would lose the focus
    later.ariaDisabled = String(month === last);
    days.replaceChildren(...monthCells(page, start));
  }
  show(monthOf(view.place.day ?? view.today));

  const { dailyStreak, bestDailyStreak } = engine.ask("stats");
  const key = Object.entries(STATE_NAMES).map(([state, text]) =>
    make("li", {}, stateMark(state), say(text)),
  );
  showSheet(
    say("web.calendar"),
    make(
      "p",
      { className: "facts" },
      make("span", {}, seriesName(seriesOf(view.place), say)),
      make(
        "span",
        {},
        `${say("record.daily-streak")} `,
        make("b", {}, String(dailyStreak)),
        ` (${say("record.best")} ${bestDailyStreak})`,
      ),
    ),
    make("div", { className: "month" }, earlier, name, year, later),
    days,
    make("ul", { className: "day-key" }, ...key),
    aside(say("web.calendar-help")),
  );
}

/**
 * The names of the weekdays, and a button for each day.
 * @param {Page} page
 * @param {Date} start the month's first day
 */
function monthCells(page, start) {
  const { say, view, engine } = page;
  const [year, month, locale] = [start.getFullYear(), start.getMonth(), localeOf(view)];
  const blanks = (start.getDay() - firstWeekday(locale) + 7) % 7;
  const dateOf = (/** @type {number} */ day) => new Date(year, month, day, 12);
  const weekdays = Array.from({ length: 7 }, (_, at) => {
    const text = dateOf(1 + at - blanks).toLocaleDateString(locale, { weekday: "short" });
    return make("small", { ariaHidden: "true" }, text);
  });
  const buttons = engine.ask("month", year, month + 1).map((state, at) => {
    const day = [year, month + 1, at + 1].map((part) => String(part).padStart(2, "0")).join("-");
    const date = dateOf(at + 1).toLocaleDateString(locale, { dateStyle: "full" });
    const stateName = STATE_NAMES[state];
    const cell = make("button", {
      ariaLabel: stateName ? `${date}, ${say(stateName)}` : date,
      ariaCurrent: day === view.today ? "date" : null,
      disabled: state === "to-come",
      onclick: () => page.go({ ...seriesOf(view.place), day }),
    });
    cell.append(String(at + 1), stateMark(state));
    cell.dataset.day = state;
    return cell;
  });
  buttons[0].style.gridColumnStart = String(blanks + 1);
  return [...weekdays, ...buttons];
}

/** @param {string} locale */
function firstWeekday(locale) {
  /** @type {Intl.Locale & {getWeekInfo?(): {firstDay: number}}} */
  const known = new Intl.Locale(locale);
  return known.getWeekInfo?.().firstDay ?? MONDAY;
}

/**
 * @param {string} ariaLabel
 * @param {string} direction
 * @param {() => void} onclick
 */
function arrow(ariaLabel, direction, onclick) {
  return make("button", { className: `plain ${direction}`, ariaLabel, onclick }, icon("down"));
}
