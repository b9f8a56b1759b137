/** The keyboard on the screen. It is one stop for Tab, and the arrow keys move within it. */

import { find, make } from "../common/elements.js";
import { icon } from "./controls.js";
import { spokenTile } from "./tiles.js";

/** @import { Mark, Say, SitePack, View } from "./types.js" */

const WIDE = 1.5; // Enter and Delete, in keys

/** @typedef {{press(letter: number): void, enter(): void, erase(): void}} KeyActions */

export class Keyboard {
  #element = find("keyboard", HTMLElement);
  #actions;
  #say;
  #builtFor = "";
  /** @type {HTMLButtonElement[]} by letter */
  #letters = [];
  /** @type {HTMLButtonElement[][]} */
  #rows = [];

  /**
   * @param {KeyActions} actions
   * @param {Say} say
   */
  constructor(actions, say) {
    this.#actions = actions;
    this.#say = say;
    this.#element.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {SitePack} pack
   * @param {View} view
   */
  show(pack, { grids, language, place }) {
    const wanted = JSON.stringify([place, language]);
    if (wanted !== this.#builtFor) {
      this.#builtFor = wanted;
      this.#build(pack);
    }
    for (const [letter, key] of this.#letters.entries()) {
      const marks = grids.map(({ keys, found }) => (found && grids.length > 1 ? "" : keys[letter]));
      if ((key.dataset.marks ?? "") !== marks.join()) {
        key.dataset.marks = marks.join();
        this.#mark(key, pack.letters[letter], marks);
      }
    }
  }

  /**
   * For several words, a letter that is in any of them gets a small mark for each, laid out as
   * the words are.
   * @param {HTMLButtonElement} key
   * @param {string} letter
   * @param {Mark[]} marks
   */
  #mark(key, letter, marks) {
    const say = this.#say;
    const known = marks.filter(Boolean);
    const isByWord = marks.length > 1 && known.some((mark) => mark !== "absent");
    key.dataset.known = isByWord ? "" : (known[0] ?? "");
    key.querySelector(".pips")?.remove();
    if (!isByWord) {
      key.ariaLabel = spokenTile(letter, known[0] ?? "", say);
      return;
    }
    const pips = marks.map((mark) => make("i", { className: mark }));
    key.append(make("span", { className: "pips" }, ...pips));
    const spoken = marks.map(
      (mark, at) => mark && spokenTile(say("web.word-number", { number: at + 1 }), mark, say),
    );
    key.ariaLabel = [letter, ...spoken.filter(Boolean)].join("; ");
  }

  /** @param {SitePack} pack */
  #build({ letters, keyboard, language, rightToLeft }) {
    const actions = this.#actions;
    this.#letters = letters.map((letter, index) => {
      const key = makeKey(letter, () => actions.press(index));
      key.classList.toggle("long", [...letter].length > 1);
      return Object.assign(key, { lang: language });
    });
    const enter = this.#wideKey("enter", "web.enter", () => actions.enter());
    const erase = this.#wideKey("erase", "web.backspace", () => actions.erase());
    erase.classList.toggle("mirrored", rightToLeft);
    const rows = keyboard.map((row) => row.map((letter) => this.#letters[letter]));
    const longest = Math.max(...rows.map((row) => row.length));
    const last = rows[rows.length - 1];
    // Beside a full row they would make every key narrow, so they get a row of their own.
    const isBeside = last.length + 2 * WIDE <= Math.max(longest + 1, 12);
    const bottom = isBeside ? [[enter, ...last, erase]] : [last, [enter, erase]];
    this.#rows = [...rows.slice(0, -1), ...bottom];
    const across = Math.max(longest, isBeside ? last.length + 2 * WIDE : 0);
    this.#element.style.setProperty("--across", String(across));
    this.#element.style.setProperty("--rows", String(this.#rows.length));
    this.#element.classList.toggle("apart", !isBeside);
    this.#element.replaceChildren(...this.#rows.map((row) => make("div", {}, ...row)));
    this.#rows[0][0].tabIndex = 0;
  }

  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => void} action
   */
  #wideKey(picture, label, action) {
    const key = makeKey(icon(picture), action);
    key.classList.add("wide");
    return Object.assign(key, { ariaLabel: this.#say(label) });
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const all = this.#rows.flat();
    const row = this.#rows.findIndex((keys) => keys.includes(from));
    /** @param {HTMLButtonElement[]} [keys] */
    const nearest = (keys) => keys?.[Math.min(this.#rows[row].indexOf(from), keys.length - 1)];
    const to = {
      ArrowLeft: all[all.indexOf(from) - 1],
      ArrowRight: all[all.indexOf(from) + 1],
      ArrowUp: nearest(this.#rows[row - 1]),
      ArrowDown: nearest(this.#rows[row + 1]),
    }[event.key];
    if (to) {
      event.preventDefault();
      for (const key of all) {
        key.tabIndex = key === to ? 0 : -1;
      }
      to.focus();
    }
  }
}

/**
 * @param {Node | string} face
 * @param {() => void} onclick
 */
function makeKey(face, onclick) {
  return make("button", { type: "button", className: "key", tabIndex: -1, onclick }, face);
}
