/** The round's tiles. They change at once, and animations only follow, so no key has to wait. */

import { find, make } from "../common/elements.js";
import { layoutFor } from "./layout.js";
import { fillRow, makeRow, spokenRow } from "./tiles.js";

/** @import { Say, View } from "./types.js" */

const SLOWEST_STEP_MS = 170; // from one tile's turn to the next's
const LONGEST_REVEAL_MS = 1000;

export class Grid {
  #room = find("room", HTMLElement);
  #element = find("grid", HTMLElement);
  #say;
  /** @type {View | undefined} */
  #view;
  /** @type {HTMLElement[][]} for each word, a row for each try */
  #rows = [];
  #builtFor = "";
  #size = { width: 0, height: 0 };

  /** @param {Say} say */
  constructor(say) {
    this.#say = say;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      if (this.#view) {
        this.show(this.#view);
      }
    }).observe(this.#room);
  }

  /** @param {View} view */
  show(view) {
    const layout = layoutFor(view, this.#size);
    const isSame = this.#build(view, layout.lines);
    const before = isSame ? this.#view : undefined;
    this.#view = view;
    this.#setSizes(view, layout);
    const typing = view.result ? null : this.#spokenTyping(view);
    for (const [word, { rows: played, found }] of view.grids.entries()) {
      const shown = found && view.grids.length > 1 ? played.length : layout.rows;
      for (const [index, row] of this.#rows[word].entries()) {
        const isCurrent = index === view.used && !view.result && !found;
        row.hidden = index >= shown;
        row.classList.toggle("current", isCurrent);
        row.ariaHidden = String(!played[index] && !isCurrent);
        if (!played[index]) {
          fillRow(row, { tiles: isCurrent ? view.typed : [], marks: [], hint: "" });
          row.ariaLabel = isCurrent ? typing : null;
        } else if (
          JSON.stringify(played[index]) !== JSON.stringify(before?.grids[word].rows[index])
        ) {
          fillRow(row, played[index]);
          row.ariaLabel = spokenRow(played[index], index, view.clue, this.#say);
        }
      }
    }
  }

  /**
   * Turns the last try's tiles over.
   * @param {View} view
   * @returns {Promise<unknown>} settled when they have all turned
   */
  reveal({ grids, used }) {
    for (const [word, { rows, found }] of grids.entries()) {
      const { classList } = this.#rows[word][used - 1];
      classList.remove("refused");
      classList.toggle("revealing", rows.length === used);
      classList.toggle("winning", found);
    }
    const turns = this.#element
      .getAnimations({ subtree: true })
      .filter((each) => each instanceof CSSAnimation && each.animationName === "turn");
    return Promise.allSettled(turns.map((turn) => turn.finished));
  }

  refuse() {
    for (const row of this.#element.querySelectorAll(".current")) {
      row.classList.remove("refused");
      row.getAnimations(); // which brings styles up to date, so that it shakes again
      row.classList.add("refused");
    }
  }

  /** @param {View} view */
  #spokenTyping({ used, typed, shape }) {
    const words = shape.split(/[ -]/).map((word) => word.split("_").length - 1);
    const sizes = () => words.filter(Boolean).map((count) => this.#say("rule.letters", { count }));
    const tiles = typed.join(" ") || sizes().join(", ");
    return this.#say("web.row", { number: used + 1, tiles });
  }

  /**
   * @param {View} view
   * @param {import("./layout.js").Layout} layout
   */
  #setSizes({ shape }, { lines, rows, columns, wordsAcross, width, height }) {
    const { style, classList } = this.#element;
    const size = shape.split("_").length - 1;
    const step = Math.min(SLOWEST_STEP_MS, LONGEST_REVEAL_MS / size);
    style.setProperty("--width", `${Math.floor(2 * width) / 2}px`);
    style.setProperty("--height", `${Math.floor(2 * height) / 2}px`);
    style.setProperty("--down", String(Math.ceil(rows / columns)));
    document.body.style.setProperty("--words-across", String(wordsAcross));
    document.body.style.setProperty("--step", `${step}ms`);
    document.body.style.setProperty("--reveal", `${step * size}ms`);
    classList.toggle("wrapped", lines.length > 1);
  }

  /**
   * False if the rows had to be made anew.
   * @param {View} view
   * @param {string[]} lines
   */
  #build({ place, tries, grids, language }, lines) {
    const wanted = JSON.stringify([place, lines, tries, language]);
    if (wanted === this.#builtFor) {
      return true;
    }
    this.#builtFor = wanted;
    this.#rows = grids.map(() =>
      Array.from({ length: tries }, () => Object.assign(makeRow(lines), { role: "img" })),
    );
    const words = this.#rows.map((rows, at) => {
      const name = { role: "group", ariaLabel: this.#say("web.word-number", { number: at + 1 }) };
      return make("div", { className: "tries", ...(grids.length > 1 ? name : {}) }, ...rows);
    });
    this.#element.replaceChildren(...words);
    return false;
  }
}
