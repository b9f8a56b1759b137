/** The ways to another round, or another pack. */

import { make } from "../../common/elements.js";
import { chooseUsualDaily, linkTo } from "../address.js";
import { aside, button, buttons, labelled, select } from "../controls.js";
import { tellOf } from "../engine.js";
import { share } from "../sharing.js";
import { closeSheet, showSheet } from "../sheet.js";
import { findPack, site } from "../site.js";
import { focusTyping } from "../typing.js";

/** @import { Page } from "../page.js" */
/** @import { Choices, Place } from "../types.js" */

const LONGEST_WORD = 80; // characters, with room for signs and accents

/** @param {Page} page */
export function showNewGame(page) {
  const { say, view, engine } = page;
  const choices = engine.ask("choices");
  const words = { pack: view.place.pack, length: view.place.length };
  const day = make("input", { type: "date", min: choices.firstDay, max: view.today });
  const number = make("input", { type: "number", min: "1", max: String(choices.mostPuzzles) });
  const word = make("input", { maxLength: LONGEST_WORD, spellcheck: false, dir: "auto" });
  day.valueAsNumber = Date.parse(view.place.day ?? view.today) - 24 * 60 * 60 * 1000;
  number.valueAsNumber = (Number(view.place.puzzle ?? 0) % choices.mostPuzzles) + 1;
  showSheet(
    say("menu.new-game"),
    ...packChoices(page),
    buttons(
      button(say("web.today"), () => go(page, words), { picture: "calendar", isPrimary: true }),
      button(say("new.random"), () => page.play("random_round"), { picture: "dice" }),
    ),
    ...unfinished(page, choices),
    form(say("web.past-day"), day, say("web.play"), () => go(page, { ...words, day: day.value })),
    form(say("new.numbered"), number, say("web.play"), async () => {
      await go(page, { ...words, puzzle: String(number.valueAsNumber) });
      page.command("replay");
      focusTyping();
    }),
    form(say("new.for-friend"), word, say("web.make-link"), () => showLink(page, word.value)),
  );
}

/**
 * @param {Page} page
 * @param {Place} place
 */
async function go(page, place) {
  closeSheet();
  await page.open(place);
  focusTyping();
}

/**
 * Either choice opens its daily, behind the sheet.
 * @param {Page} page
 */
function packChoices(page) {
  const { say, pack, view } = page;
  const choices = make("div");
  /** @param {Place} place */
  async function choose(place) {
    if (await page.open(place)) {
      chooseUsualDaily(place);
      page.refresh();
    }
    if (choices.isConnected) {
      showNewGame(page);
    }
  }
  if (site.packs.length > 1) {
    const titles = site.packs.map(({ name, title }) => [name, title]);
    const list = select("pack", titles, pack.name, (name) => choose({ pack: name }));
    choices.append(labelled(say("menu.pack"), list));
  }
  if (pack.lengths.length > 1) {
    const lengths = [...pack.lengths]
      .sort((one, other) => one - other)
      .map((count) => [String(count), say("rule.letters", { count })]);
    const now = view.place.length ?? String(pack.lengths[0]);
    const list = select("length", lengths, now, (length) => choose({ pack: pack.name, length }));
    choices.append(labelled(say("option.length"), list));
  }
  return choices.hasChildNodes() ? [choices] : [];
}

/**
 * @param {Page} page
 * @param {Choices} choices
 */
function unfinished(page, choices) {
  const rounds = choices.unfinished.flatMap(({ name, place }) => {
    const pack = findPack(place.pack);
    if (!pack) {
      return []; // it has left the site, and its rounds wait in the save
    }
    const count = Number(place.length);
    const { title } = pack;
    const hasLengths = count && pack.lengths.length > 1;
    const choice = button(name, () => go(page, place));
    choice.append(
      make("small", {}, hasLengths ? page.say("record.pack", { title, count }) : title),
    );
    return [choice];
  });
  const list = make("div", { className: "rounds" }, ...rounds);
  return rounds.length ? [make("h3", {}, page.say("web.unfinished")), list] : [];
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} action
 * @param {() => unknown} onSubmit
 */
function form(label, input, action, onSubmit) {
  Object.assign(input, { required: true, autocomplete: "off" });
  const field = make("label", {}, make("span", {}, label), input);
  const element = make("form", {}, field, make("button", {}, action));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/**
 * @param {Page} page
 * @param {string} typed
 */
function showLink({ say, engine }, typed) {
  const text = typed.normalize();
  try {
    const { place, word, isListed } = engine.ask("friend_link", text);
    const link = linkTo(place);
    const send = () => share(`${say("web.friend-invite")}\n${link}`, say);
    const box = make("input", { value: link, readOnly: true, ariaLabel: say("web.make-link") });
    box.addEventListener("focus", () => box.select());
    showSheet(
      say("new.for-friend"),
      make("p", { className: "lead" }, say("web.friend-ready", { word })),
      ...(isListed ? [] : [aside(say("web.friend-unlisted"))]),
      box,
      buttons(button(say("web.share"), send, { picture: "share", isPrimary: true })),
    );
  } catch (error) {
    tellOf(error);
  }
}
