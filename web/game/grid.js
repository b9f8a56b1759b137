/** The round's tiles. They change at once, and animations only follow, so no key has to wait. */

import { find } from "../common/elements.js";
import { bestLayout } from "./layout.js";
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
  /** @type {HTMLElement[]} */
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
    const isSame = this.#fit(view);
    const known = isSame && view.language === this.#view?.language ? this.#view.grids[0].rows : [];
    this.#view = view;
    for (const [index, row] of this.#rows.entries()) {
      const played = view.grids[0].rows[index];
      const isCurrent = index === view.used && view.state === "playing";
      row.classList.toggle("current", isCurrent);
      row.ariaHidden = String(!played && !isCurrent);
      if (!played) {
        const tiles = isCurrent ? view.typed : [];
        fillRow(row, { tiles, marks: [], hint: "" });
        row.ariaLabel = isCurrent ? this.#spokenTyping(view) : null;
      } else if (JSON.stringify(played) !== JSON.stringify(known[index])) {
        fillRow(row, played);
        row.ariaLabel = spokenRow(played, index, view.clue, this.#say);
      }
    }
  }

  /**
   * Turns a row's tiles over.
   * @param {number} index
   * @param {boolean} hasWon
   * @returns {Promise<unknown>} settled when they have all turned
   */
  reveal(index, hasWon) {
    const row = this.#rows[index];
    row.classList.remove("refused");
    row.classList.add("revealing");
    row.classList.toggle("winning", hasWon);
    const turns = row
      .getAnimations({ subtree: true })
      .filter((each) => each instanceof CSSAnimation && each.animationName === "turn");
    return Promise.allSettled(turns.map((turn) => turn.finished));
  }

  refuse() {
    const row = this.#rows.find((each) => each.classList.contains("current"));
    row?.classList.remove("refused");
    row?.getAnimations(); // which brings styles up to date, so that it shakes again
    row?.classList.add("refused");
  }

  /** @param {View} view */
  #spokenTyping({ used, typed, shape }) {
    const words = shape.split(/[ -]/).map((word) => word.split("_").length - 1);
    const sizes = words.filter(Boolean).map((count) => this.#say("rule.letters", { count }));
    const tiles = typed.join(" ") || sizes.join(", ");
    return this.#say("web.row", { number: used + 1, tiles });
  }

  /**
   * False if the rows had to be made anew.
   * @param {View} view
   */
  #fit({ shape, tries, place }) {
    const { lines, columns, width, height } = bestLayout(shape, tries, this.#size);
    const { style, classList } = this.#element;
    const size = shape.split("_").length - 1;
    const step = Math.min(SLOWEST_STEP_MS, LONGEST_REVEAL_MS / size);
    style.setProperty("--width", `${Math.floor(2 * width) / 2}px`);
    style.setProperty("--height", `${Math.floor(2 * height) / 2}px`);
    style.setProperty("--down", String(Math.ceil(tries / columns)));
    document.body.style.setProperty("--step", `${step}ms`);
    document.body.style.setProperty("--reveal", `${step * size}ms`);
    classList.toggle("wrapped", lines.length > 1);
    const wanted = JSON.stringify([place, lines, tries]);
    if (wanted === this.#builtFor) {
      return true;
    }
    this.#builtFor = wanted;
    this.#rows = Array.from({ length: tries }, () =>
      Object.assign(makeRow(lines), { role: "img" }),
    );
    this.#element.replaceChildren(...this.#rows);
    return false;
  }
}
