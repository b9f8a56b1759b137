/** Every word of a list with its result, to share with a teacher and to practise from. */

import { make } from "../../common/elements.js";
import { button, buttons, stateMark } from "../controls.js";
import { share } from "../sharing.js";
import { showSheet } from "../sheet.js";
import { seriesOf } from "../site.js";

/** @import { Page } from "../page.js" */
/** @import { ListWord, Say } from "../types.js" */

const SIGNS = { won: "✅", lost: "❌", open: "⬜" };

/** @param {Page} page */
export function showWordList(page) {
  const { say, pack, view } = page;
  const words = page.engine.ask("list_words");
  const found = words.filter(({ state }) => state === "won").length;
  const score = say("web.list-score", { found, count: words.length });
  const firstMissed = words.findIndex(({ state }) => state === "lost");
  const goOn = () => page.go(seriesOf(view.place));
  const practise = () => page.play("practise", firstMissed + 1);
  const isDone = words.every(({ state }) => state !== "open");
  const send = () => share(report(`${pack.title}: ${score}`, words, say), say);
  showSheet(
    pack.title,
    make("p", { className: "score" }, score),
    make("progress", { max: words.length, value: found, ariaLabel: score }),
    buttons(
      ...(isDone ? [] : [button(say("web.list-go-on"), goOn, { isPrimary: true })]),
      button(say("web.share"), send, { picture: "share", isPrimary: isDone }),
      ...(firstMissed < 0 ? [] : [button(say("web.practise-missed"), practise)]),
    ),
    make("ol", { className: "word-list" }, ...words.map((word, at) => item(page, word, at + 1))),
  );
}

/**
 * @param {Page} page
 * @param {ListWord} entry
 * @param {number} number
 */
function item(page, entry, number) {
  const { say, pack } = page;
  const name = entry.word
    ? make("bdi", { lang: pack.language }, entry.word)
    : make("span", { className: "aside" }, say("web.word-number", { number }));
  const parts = [stateMark(entry.state), name, make("small", {}, outcome(entry, say))];
  const onclick = () => page.play("practise", number);
  const line = entry.state === "won" ? make("div") : make("button", { onclick });
  line.append(...parts);
  return make("li", {}, line);
}

/**
 * @param {ListWord} entry
 * @param {Say} say
 */
function outcome({ state, tries }, say) {
  if (state === "won") {
    return say("rule.tries", { count: tries });
  }
  return say(state === "lost" ? "web.list-missed" : "web.list-open");
}

/**
 * @param {string} title
 * @param {ListWord[]} words
 * @param {Say} say
 */
function report(title, words, say) {
  const lines = words.map((entry, at) =>
    entry.word ? `${SIGNS[entry.state]} ${at + 1}. ${entry.word} (${outcome(entry, say)})` : "",
  );
  return [title, ...lines.filter(Boolean)].join("\n");
}
