/** How large the tiles can be, for any shape and number of tries. */

const LARGEST = 66; // px
const COMFORTABLE = 30; // px; below this, a phrase may take more lines, and the tries more columns
const TALLEST = 1.3; // times a tile's width, though a narrow one may be this high:
const LOWEST = 24; // px
const GAP = 0.1; // this and the rest are in tiles, as in grid.css
const GAP_BETWEEN_TRIES = 0.35; // when a try has several lines
const GAP_BETWEEN_COLUMNS = 0.6;
const WORTH_OF_REARRANGING = 0.8;

/**
 * @typedef {object} Layout
 * @property {string[]} lines the shape, cut at spaces
 * @property {number} columns
 * @property {number} width of a tile
 * @property {number} height
 */

/** @param {string} cell a character of a shape */
export function cellWidth(cell) {
  return cell === "_" ? 1 : cell === " " ? 0.25 : /[\p{P}]/u.test(cell) ? 0.35 : 0.6;
}

/**
 * @param {string} shape
 * @param {number} tries
 * @param {{width: number, height: number}} room
 * @returns {Layout}
 */
export function bestLayout(shape, tries, room) {
  const plain = layoutOf([shape], 1, tries, room);
  if (plain.width >= COMFORTABLE) {
    return plain;
  }
  const cuts = [...shape.matchAll(/ /g)].map(({ index }) => [
    shape.slice(0, index),
    shape.slice(index + 1),
  ]);
  const all = [[shape], ...cuts].flatMap((lines) =>
    [1, 2, 3].map((columns) => layoutOf(lines, columns, tries, room)),
  );
  return all.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

/** @param {Layout} layout */
function worth({ lines, columns, width }) {
  return width * WORTH_OF_REARRANGING ** (lines.length + columns);
}

/**
 * @param {string[]} lines
 * @param {number} columns
 * @param {number} tries
 * @param {{width: number, height: number}} room
 * @returns {Layout}
 */
function layoutOf(lines, columns, tries, room) {
  const across = Math.max(
    ...lines.map((line) => [...line].reduce((sum, cell) => sum + cellWidth(cell) + GAP, -GAP)),
  );
  const between = lines.length > 1 ? GAP_BETWEEN_TRIES : GAP;
  const down = Math.ceil(tries / columns) * (lines.length * (1 + GAP) - GAP + between) - between;
  const widest = room.width / (columns * (across + GAP_BETWEEN_COLUMNS) - GAP_BETWEEN_COLUMNS);
  const tallest = Math.max(LOWEST, widest * TALLEST);
  const height = Math.max(1, Math.min(LARGEST, room.height / down, tallest));
  return { lines, columns, width: Math.min(widest, height), height };
}
