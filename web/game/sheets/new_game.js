/** The ways to another round, game or pack. Each is for what was chosen last, loaded or not. */

import { make } from "../../common/elements.js";
import { chooseUsualPlace } from "../address.js";
import { button, buttons, labelled, select } from "../controls.js";
import { GAME_NAMES, seriesName, shortName } from "../heading.js";
import { showSheet } from "../sheet.js";
import { findPack, packAt, seriesOf, site } from "../site.js";
import { showCalendar } from "./calendar.js";
import { showFriendLink } from "./friend_link.js";
import { showWordList } from "./word_list.js";

/** @import { Page } from "../page.js" */
/** @import { Choices, Place } from "../types.js" */

const LONGEST_TEXT = 120; // characters, with room for four words and their accents

/** @type {Record<string, number>} */
const FRIENDS_WORDS = { classic: 1, two: 2, four: 4, dodge: 0 };

/**
 * @param {Page} page
 * @param {ReturnType<typeof makeFields>} [fields] which keep their text when the rest is redrawn
 */
export function showNewGame(page, fields = makeFields(page)) {
  const { say } = page;
  const choices = page.engine.ask("choices");
  const series = seriesOf(page.place);
  const isList = packAt(series).isList && !series.game;
  const count = FRIENDS_WORDS[series.game ?? "classic"];
  const progress = make("progress", { className: "loading", ariaLabel: say("web.loading") });
  progress.hidden = !page.isLoading;

  /** @param {() => void} action it is dropped if the player has done something else meanwhile */
  async function whenLoaded(action) {
    const { opening } = page;
    fields.next = action;
    await opening;
    if (fields.word.isConnected && opening === page.opening && fields.next === action) {
      action();
    }
  }
  /** @param {Place} place its daily opens behind the sheet */
  async function choose(place) {
    const opening = page.open(place);
    showNewGame(page, fields);
    if (await opening) {
      chooseUsualPlace(place);
      page.refresh();
    }
    if (fields.word.isConnected) {
      showNewGame(page, fields);
    }
  }

  const goesBack = choices.newGoesBack && !page.isLoading;
  const calendar = button(say("web.calendar"), () => whenLoaded(() => showCalendar(page)), {
    picture: "calendar",
  });
  const ways = isList
    ? [
        button(say("web.list-go-on"), () => page.go(series), { isPrimary: true }),
        button(say("web.list-words"), () => whenLoaded(() => showWordList(page))),
      ]
    : [
        button(say("web.today"), () => page.go(series), { isPrimary: true }),
        button(say(goesBack ? "new.resume" : "new.random"), () => page.go(series, "random_round"), {
          picture: "dice",
        }),
      ];
  const numbered = form(say("new.numbered"), fields.number, say("web.play"), () =>
    page.go({ ...series, puzzle: String(fields.number.valueAsNumber) }, "replay"),
  );
  const friendLabel = count > 1 ? say("web.words-for-friend", { count }) : say("new.for-friend");
  const forFriend = form(friendLabel, fields.word, say("web.make-link"), () =>
    whenLoaded(() => showFriendLink(page, fields.word.value)),
  );
  // A daily would use up one of a short list's words.
  calendar.hidden = isList && Boolean(page.view.list?.isShort);
  numbered.hidden = isList;
  forFriend.hidden = !count;
  showSheet(
    say("menu.new-game"),
    ...seriesChoices(page, series, choose),
    progress,
    buttons(...ways, calendar),
    ...unfinished(page, choices),
    numbered,
    forFriend,
  );
}

/** @param {Page} page */
function makeFields({ engine, view }) {
  const { mostPuzzles } = engine.ask("choices");
  const number = make("input", { id: "number", type: "number", min: "1", max: `${mostPuzzles}` });
  number.valueAsNumber = (Number(view.place.puzzle ?? 0) % mostPuzzles) + 1;
  const word = make("input", {
    id: "word",
    maxLength: LONGEST_TEXT,
    spellcheck: false,
    dir: "auto",
  });
  return { number, word, next: () => {} };
}

/**
 * @param {Page} page
 * @param {Place} series
 * @param {(place: Place) => unknown} choose
 */
function seriesChoices({ say }, { pack, length = "", game = "classic" }, choose) {
  const { lengths, games } = packAt({ pack });
  /**
   * The game stays if it suits the other words.
   * @param {Place} words
   * @param {string} wanted
   */
  function chooseWith(words, wanted) {
    const suits = packAt(words).games[seriesOf(words).length ?? ""].includes(wanted);
    choose(suits && wanted !== "classic" ? { ...words, game: wanted } : words);
  }
  const titles = site.packs.map(({ name, title }) => [name, title]);
  const sizes = [...lengths]
    .sort((one, other) => one - other)
    .map((count) => [String(count), say("rule.letters", { count })]);
  const names = (games[length] ?? []).map((name) => [name, say(GAME_NAMES[name])]);
  /** @type {[string, HTMLSelectElement][]} */
  const lists = [
    [
      "menu.pack",
      select("pack", titles, pack, (to) =>
        chooseWith({ pack: to }, findPack(to)?.isList ? "classic" : game),
      ),
    ],
    [
      "option.length",
      select("length", sizes, length, (to) => chooseWith({ pack, length: to }, game)),
    ],
    ["option.game", select("game", names, game, (to) => chooseWith({ pack, length }, to))],
  ];
  const rows = lists
    .filter(([, list]) => list.length > 1)
    .map(([key, list]) => labelled(say(key), list));
  return rows.length ? [make("div", {}, ...rows)] : [];
}

/**
 * @param {Page} page
 * @param {Choices} choices
 */
function unfinished(page, choices) {
  const { say, view } = page;
  // A pack that has left the site keeps its rounds in the save.
  const playable = choices.unfinished.filter(({ place }) => findPack(place.pack));
  const rounds = playable.map((round) => {
    const choice = button(shortName(round, view, say), () => page.go(round.place));
    choice.firstElementChild?.append(make("small", {}, seriesName(round.place, say)));
    choice.append(make("small", {}, `${round.used}/${round.tries}`));
    return choice;
  });
  const list = make("div", { className: "rounds" }, ...rounds);
  return rounds.length ? [make("h3", {}, say("web.unfinished")), list] : [];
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
