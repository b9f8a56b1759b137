/** Numbers in the page's messages, which are in English, as the command line's are. */

export const MEGABYTE = 1024 * 1024;

/** @param {number} size in bytes, which is rounded up */
export function kilobytes(size) {
  return `${Math.ceil(size / 1024).toLocaleString("en")} KB`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
