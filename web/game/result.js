/** The end of a round, which takes the keyboard's place. */

import { make } from "../common/elements.js";
import { linkTo } from "./address.js";
import { button, buttons } from "./controls.js";
import { share } from "./sharing.js";
import { showReview } from "./sheets/review.js";

/** @import { Page } from "./page.js" */
/** @import { Result } from "./types.js" */

/**
 * @param {Page} page
 * @param {Result} result
 */
export function resultParts(page, result) {
  const { say, view } = page;
  const word = make("bdi", { lang: page.pack.language }, result.words.join(", "));
  const shared = `${result.share}\n${linkTo(view.place)}`;
  const review = button(say("menu.review"), () => showReview(page));
  review.disabled = !view.used;
  return [
    make("h2", { id: "verdict" }, result.verdict),
    make("p", { className: "word" }, make("span", {}, say("web.word-was")), " ", word),
    make("p", { className: "facts" }, ...facts(page, result)),
    buttons(
      button(say("web.share"), () => share(shared, say), { picture: "share", isPrimary: true }),
      review,
      button(say(result.dailyIsNext ? "daily.new" : "web.next"), () => page.play("next_round")),
    ),
  ];
}

/** Until the local midnight, as 05:30:09. */
export function timeToNextDaily() {
  const left = new Date().setHours(24, 0, 0, 0) - Date.now();
  const seconds = Math.floor(left / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/**
 * @param {Page} page
 * @param {Result} result
 */
function facts({ say, view }, { streak, hasCountdown }) {
  if (streak === null) {
    return [make("span", {}, say("result.uncounted"))];
  }
  const name = say(view.kind === "daily" ? "record.daily-streak" : "record.streak");
  const countdown = make("b", { id: "countdown", role: "timer" }, timeToNextDaily());
  return [
    make("span", {}, `${name} `, make("b", {}, String(streak))),
    ...(hasCountdown ? [make("span", {}, `${say("result.next-daily")} `, countdown)] : []),
  ];
}
