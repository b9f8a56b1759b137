/** Rows of tiles, and how they are read out. */

import { make } from "../common/elements.js";
import { cellWidth } from "./layout.js";

/** @import { Mark, Row, Say, View } from "./types.js" */

export const MARK_NAMES = {
  placed: "how.placed",
  elsewhere: "how.elsewhere",
  absent: "how.absent",
};

/** @param {string[]} lines of a shape */
export function makeRow(lines) {
  const row = make("div", { className: "row" }, ...lines.map(makeLine));
  for (const [at, tile] of tilesIn(row).entries()) {
    tile.style.setProperty("--at", String(at));
  }
  return row;
}

/** @param {HTMLElement} row */
export function tilesIn(row) {
  return /** @type {HTMLElement[]} */ ([...row.querySelectorAll(".tile")]);
}

/**
 * @param {HTMLElement} row
 * @param {Row} played
 */
export function fillRow(row, { tiles, marks, hint }) {
  row.classList.toggle("hint", Boolean(hint));
  for (const [at, tile] of tilesIn(row).entries()) {
    fillTile(tile, tiles[at] ?? "", marks[at] ?? "");
  }
}

/**
 * @param {HTMLElement} tile
 * @param {string} letter
 * @param {Mark} mark
 */
export function fillTile(tile, letter, mark) {
  if ((tile.dataset.letter ?? "") !== letter || (tile.dataset.mark ?? "") !== mark) {
    tile.textContent = letter;
    tile.classList.toggle("long", [...letter].length > 1);
    for (const [name, value] of Object.entries({ letter, mark })) {
      tile.toggleAttribute(`data-${name}`, false);
      if (value) {
        tile.dataset[name] = value;
      }
    }
  }
  return tile;
}

/**
 * @param {string} letter
 * @param {Mark} mark
 * @param {Say} say
 */
export function spokenTile(letter, mark, say) {
  return mark ? `${letter}, ${say(MARK_NAMES[mark])}` : letter;
}

/**
 * @param {Row} played
 * @param {number} index
 * @param {string} clue
 * @param {Say} say
 */
export function spokenRow({ tiles, marks, hint }, index, clue, say) {
  if (hint === "other") {
    return say("web.row", { number: index + 1, tiles: say("menu.hint") });
  }
  const at = tiles.findIndex(Boolean);
  const found =
    hint === "clue" ? clue : hint && say("mode.must-be", { count: at + 1, letter: tiles[at] });
  const all = () => tiles.map((letter, place) => spokenTile(letter, marks[place], say)).join("; ");
  const told = found ? say("round.hint", { hint: found }) : all();
  return say("web.row", { number: index + 1, tiles: told });
}

/**
 * One try, in each word that it was played on.
 * @param {View} view
 * @param {number} index
 * @param {Say} say
 */
export function spokenTry({ grids, clue }, index, say) {
  const parts = grids.map(({ rows }, at) => {
    const name = grids.length > 1 ? `${say("web.word-number", { number: at + 1 })}. ` : "";
    return rows[index] ? name + spokenRow(rows[index], index, clue, say) : "";
  });
  return parts.filter(Boolean).join(". ");
}

/** @param {string} line */
function makeLine(line) {
  const cells = [...line].map((cell) => {
    if (cell === "_") {
      return make("span", { className: "tile" });
    }
    const given = make("span", { className: "given" }, cell);
    given.style.setProperty("--cell", String(cellWidth(cell)));
    return given;
  });
  return make("div", { className: "line" }, ...cells);
}
