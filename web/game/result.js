/** The clue, and the end of a round, which takes the keyboard's place. */

import { find, make } from "../common/elements.js";
import { linkTo } from "./address.js";
import { button, buttons } from "./controls.js";
import { share } from "./sharing.js";
import { isSheetOpen, showSheet } from "./sheet.js";
import { showReview } from "./sheets/review.js";
import { showWordList } from "./sheets/word_list.js";
import { speak } from "./toast.js";
import { focusTyping } from "./typing.js";

/** @import { Page } from "./page.js" */
/** @import { Result } from "./types.js" */

const panel = find("result", HTMLElement);
let shownFor = "";

/** @param {Page} page */
export function showOutcome(page) {
  const { emoji, clue, result, language, place, list } = page.view;
  const wanted = JSON.stringify([emoji, clue, result, language, place, list]);
  if (wanted !== shownFor) {
    shownFor = wanted;
    const parts = [
      emoji && make("span", { className: "emoji" }, emoji),
      clue && make("span", { dir: "auto" }, clue),
    ];
    find("clue", HTMLElement).replaceChildren(...parts.filter(Boolean));
    const hasChanged = panel.hidden === Boolean(result);
    panel.hidden = !result;
    panel.replaceChildren(...(result ? resultParts(page, result) : []));
    find("typing", HTMLElement).hidden = Boolean(result);
    if (hasChanged && result) {
      speak(`${wordsWere(page, result)} ${result.words.join(", ")}`);
    }
    if (hasChanged && !isSheetOpen()) {
      focusTyping();
    }
  }
  showMeanings(page);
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
function resultParts(page, result) {
  const { say, view } = page;
  const words = make("bdi", { lang: page.pack.language }, result.words.join(", "));
  const shared = `${result.share}\n${linkTo(view.place)}`;
  const review = button(say("menu.review"), () => showReview(page));
  review.disabled = !view.used;
  review.hidden = Boolean(view.list?.isShort); // it would name the words that are still to come
  const shareOptions = { picture: "share", isPrimary: !view.list };
  return [
    make("h2", { id: "verdict" }, result.verdict),
    make("p", { className: "word" }, make("span", {}, wordsWere(page, result)), " ", words),
    make("p", { id: "meaning", dir: "auto" }),
    make("p", { className: "facts" }, ...facts(page, result)),
    buttons(
      button(say("web.share"), () => share(shared, say), shareOptions),
      review,
      nextButton(page, result),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {Result} result
 */
function wordsWere({ say }, { words }) {
  return say(words.length > 1 ? "web.words-were" : "web.word-was");
}

/**
 * @param {Page} page
 * @param {Result} result
 */
function nextButton(page, { dailyIsNext }) {
  const { say, view } = page;
  const options = { isPrimary: Boolean(view.list) };
  if (view.list && !view.list.following) {
    return button(say("web.list-words"), () => showWordList(page), options);
  }
  return button(
    say(dailyIsNext ? "daily.new" : "web.next"),
    () => page.play("next_round"),
    options,
  );
}

/**
 * They arrive after the result, and the buttons below them stay as they are.
 * @param {Page} page
 */
function showMeanings({ say, view, pack }) {
  const line = document.getElementById("meaning");
  const { meanings, result } = view;
  if (!line || line.hasChildNodes() || !result || !meanings.some(Boolean)) {
    return;
  }
  if (meanings.length === 1) {
    line.lang = pack.language;
    line.append(meanings[0]);
    return;
  }
  const list = make("dl", { className: "meanings", lang: pack.language, dir: "auto" });
  for (const [at, word] of result.words.entries()) {
    list.append(make("div", {}, make("dt", {}, word), make("dd", {}, meanings[at])));
  }
  const open = button(say("web.meanings"), () => showSheet(say("web.meanings"), list));
  line.append(Object.assign(open, { className: "link" }));
}

/**
 * @param {Page} page
 * @param {Result} result
 */
function facts({ say, view }, { streak, isBest, isMilestone, hasCountdown }) {
  if (view.list?.isDone && !view.isRepeat && Number(view.place.puzzle) === view.list.count) {
    return [make("span", { className: "badge" }, say("web.list-done"))];
  }
  if (streak === null) {
    return [make("span", {}, say("result.uncounted"))];
  }
  const name = say(view.kind === "daily" ? "record.daily-streak" : "record.streak");
  const countdown = make("b", { id: "countdown", role: "timer" }, timeToNextDaily());
  const badge = (/** @type {string} */ text) => make("span", { className: "badge" }, text);
  return [
    isMilestone
      ? badge(say("result.milestone", { count: streak }))
      : make("span", {}, `${name} `, make("b", {}, String(streak))),
    ...(isBest ? [badge(say("result.best"))] : []),
    ...(hasCountdown ? [make("span", {}, `${say("result.next-daily")} `, countdown)] : []),
  ];
}
