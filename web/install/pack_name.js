/** The name that a pack file gets on a board. MicroPython lacks the Unicode tables for this. */

const MAX_NAME = 40;

/**
 * Where a pack file goes on a board. It gets the same name as from `wordchip packs add`.
 * @param {string} fileName
 */
export function packPathFor(fileName) {
  const name = fileName
    .replace(/(?<=.)\.[^.]+$/su, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N}_.+#-]|(?<![\p{L}\p{M}\p{N}][+#]*)[+#]/gu, " ")
    .trim()
    .replace(/ +/g, "-")
    .replace(/^[.-]+|[.-]+$/g, "");
  return `packs/${[...name].slice(0, MAX_NAME).join("") || "pack"}.wpk`;
}
