/** How large the tiles can be, for any shape and any number of words and tries. */

/** @import { View } from "./types.js" */
/** @typedef {{width: number, height: number}} Room */

const LARGEST = 66; // px
const COMFORTABLE = 30; // px; below this, a phrase may take more lines, and the tries more columns
const TALLEST = 1.3; // times a tile's width, though a narrow one may be this high:
const LOWEST = 24; // px
const GAP = 0.1; // this and the rest are in tiles, as in grid.css
const GAP_BETWEEN_TRIES = 0.35; // when a try has several lines
const GAP_BETWEEN_COLUMNS = 0.6;
const GAP_BETWEEN_WORDS = 0.5;
const WIDEST = 1.7; // times its height, for one of several words
const WORTH_OF_REARRANGING = 0.8;

/**
 * @typedef {object} Layout
 * @property {string[]} lines the shape, cut at spaces
 * @property {number} rows that are shown of a word that is still to find
 * @property {number} columns of those rows
 * @property {number} wordsAcross
 * @property {number} width of a tile
 * @property {number} height
 */

/** @param {string} cell a character of a shape */
export function cellWidth(cell) {
  return cell === "_" ? 1 : cell === " " ? 0.25 : /[\p{P}]/u.test(cell) ? 0.35 : 0.6;
}

/**
 * @param {View} view
 * @param {Room} room
 * @returns {Layout}
 */
export function layoutFor({ shape, tries, used, leastRows, grids, result }, room) {
  const needed = Math.max(1, result ? used : used + 1);
  if (grids.length === 1) {
    return layoutOfOne(shape, Math.max(leastRows, needed), room);
  }
  // The words keep their places, so these are chosen for a round that takes every try.
  const longest = grids.map(() => tries);
  const smallerSide = (/** @type {number} */ across) => {
    const { width, height } = tileAmong(longest, across, shape, room);
    return across > 2 && width < LOWEST ? 0 : Math.min(width, height);
  };
  const wordsAcross = [1, 2, grids.length].reduce((best, other) =>
    smallerSide(other) > smallerSide(best) ? other : best,
  );

  // Where room is short, empty rows are left out before the tiles are made small.
  const tileWith = (/** @type {number} */ rows) => {
    const counts = grids.map((grid) => (grid.found ? grid.rows.length : rows));
    return tileAmong(counts, wordsAcross, shape, room);
  };
  const enough = Math.min(COMFORTABLE, tileWith(needed).width, tileWith(needed).height);
  let rows = tries;
  while (rows > needed && tileWith(rows).height < enough) {
    rows -= 1;
  }
  return { lines: [shape], rows, columns: 1, wordsAcross, ...tileWith(rows) };
}

/**
 * The size of a tile, among several words.
 * @param {number[]} counts of each word's rows
 * @param {number} across how many words stand side by side
 * @param {string} shape
 * @param {Room} room
 */
function tileAmong(counts, across, shape, room) {
  let down = -GAP_BETWEEN_WORDS;
  for (let first = 0; first < counts.length; first += across) {
    down += Math.max(...counts.slice(first, first + across)) * (1 + GAP) - GAP + GAP_BETWEEN_WORDS;
  }
  const word = shape.length * (1 + GAP) - GAP + GAP_BETWEEN_WORDS;
  const widest = Math.min(LARGEST, room.width / (across * word - GAP_BETWEEN_WORDS));
  const height = Math.max(1, Math.min(room.height / down, Math.max(LOWEST, widest)));
  return {
    width: Math.min(widest, height < COMFORTABLE ? Math.min(COMFORTABLE, WIDEST * height) : height),
    height,
  };
}

/**
 * @param {string} shape
 * @param {number} tries
 * @param {Room} room
 * @returns {Layout}
 */
function layoutOfOne(shape, tries, room) {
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
 * @param {Room} room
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
  return { lines, rows: tries, columns, wordsAcross: 1, width: Math.min(widest, height), height };
}
