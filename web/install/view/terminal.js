/** A console: what the game prints, above a field to type in. */

import { make } from "../../common/elements.js";

const MOST_LINES = 400;
const ESCAPE = "\x1b";
// Of the game's escape codes, only the one that moves up matters: it precedes a line's erasure.
const PIECE = new RegExp(`${ESCAPE}\\[[0-9;]*[A-Za-z]|[^${ESCAPE}]`, "guy");
const ERASE_LINE = `${ESCAPE}[K`;
const LINE_UP = `${ESCAPE}[A`;
const LONGEST_CODE = 32;
const MARKS = /^ *[=+-][=+ -]*$/;
/** @type {Record<string, string | undefined>} */
const MARK_NAMES = { "+": "placed", "=": "elsewhere", "-": "absent" };

export class Terminal {
  /** @type {(line: string) => void} */
  onEnter = () => {};

  #screen = make("pre", { role: "log", tabIndex: 0 });
  #field = make("input", {
    autocomplete: "off",
    autocapitalize: "none",
    maxLength: 200, // a board's buffer holds little more
    placeholder: "A guess, or /help",
    spellcheck: false,
  });
  #unfinishedCode = "";

  /**
   * @param {HTMLElement} place
   * @param {string} name
   */
  constructor(place, name) {
    this.#screen.ariaLabel = name;
    this.#field.ariaLabel = `Type in: ${name}`;
    const form = make("form", {}, this.#field, make("button", {}, "Send"));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.onEnter(this.#field.value);
      form.reset();
    };
    place.append(this.#screen, form);
    this.clear();
  }

  clear() {
    this.#screen.replaceChildren(make("div"));
    this.#unfinishedCode = "";
  }

  focus() {
    this.#field.focus();
    this.#screen.scrollTop = this.#screen.scrollHeight;
  }

  /** @param {string} output which may end in the middle of a line or a code */
  show(output) {
    const text = this.#unfinishedCode + output;
    let taken = 0;
    for (const [piece] of text.matchAll(PIECE)) {
      this.#take(piece);
      taken += piece.length;
    }
    this.#unfinishedCode = text.slice(taken);
    if (this.#unfinishedCode.length > LONGEST_CODE) {
      const noise = this.#unfinishedCode.replaceAll(ESCAPE, "");
      this.#unfinishedCode = "";
      this.show(noise);
    }
    this.#screen.scrollTop = this.#screen.scrollHeight;
  }

  /** @param {string} piece a character, or an escape code */
  #take(piece) {
    const line = /** @type {Element} */ (this.#screen.lastElementChild);
    if (piece === "\n") {
      paintMarks(line);
      this.#screen.append(make("div"));
      if (this.#screen.childElementCount > MOST_LINES) {
        this.#screen.firstElementChild?.remove();
      }
    } else if (piece === "\b") {
      line.textContent = [...line.textContent].slice(0, -1).join("");
    } else if (piece === ERASE_LINE) {
      line.textContent = "";
    } else if (piece === LINE_UP && line.previousElementSibling) {
      line.remove();
    } else if (!/^\p{Cc}/u.test(piece)) {
      line.textContent += piece;
    }
  }
}

/**
 * If a line is a guess's marks, gives its colours to the letters above them.
 * @param {Element} line
 */
function paintMarks(line) {
  const guess = line.previousElementSibling;
  if (!guess || !MARKS.test(line.textContent)) {
    return;
  }
  const marks = [...line.textContent];
  for (const row of [guess, line]) {
    const cells = [...row.textContent].map((character, at) => {
      const name = MARK_NAMES[marks[at]];
      return make("span", { className: row === guess && name ? name : "" }, character);
    });
    row.replaceChildren(...cells);
    row.className = "tiles";
  }
}
