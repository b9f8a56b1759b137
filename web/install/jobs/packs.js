/** The word packs on a board. */

import { InstallError } from "../errors.js";
import { deliver, differing } from "./transfer.js";

/** @typedef {import("../link/board_link.js").BoardLink} BoardLink */
/** @typedef {import("../manifest.js").BoardFile} BoardFile */
/** @typedef {import("../view/dialogue.js").Dialogue} Dialogue */

/**
 * @typedef {object} Inventory
 * @property {Map<string, number>} sizes of each pack, by name
 * @property {number} room the size of the largest pack that would still fit
 */

export const PACK_FOLDER = "packs";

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
  return packPath([...name].slice(0, MAX_NAME).join("") || "pack");
}

/** @param {string} name */
export function packPath(name) {
  return `${PACK_FOLDER}/${name}.wpk`;
}

/**
 * What the game calls the pack at a path on the board, if that is a pack.
 * @param {string} path
 */
export function nameOf(path) {
  return /^packs\/([^./][^/]*)\.wpk$/s.exec(path)?.[1];
}

/**
 * @param {BoardLink} link
 * @returns {Promise<Inventory>}
 */
export async function takeInventory(link) {
  const sizes = new Map();
  for (const [path, size] of [...(await link.list(PACK_FOLDER))].sort()) {
    if (nameOf(path) && size !== null) {
      sizes.set(nameOf(path), size);
    }
  }
  return { sizes, room: await link.call("room_for_one_file") };
}

/**
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {BoardFile} file
 */
export async function addPack(link, dialogue, file) {
  const there = await link.list(PACK_FOLDER);
  const changed = await differing(link, [file], there);
  if (changed.length && there.has(file.path)) {
    await dialogue.confirm(
      `The board has another pack called ${nameOf(file.path)}. This replaces it.`,
      "Replace it",
    );
  }
  await deliver(link, dialogue, changed);
}

/**
 * @param {BoardLink} link
 * @param {string} name
 */
export async function removePack(link, name) {
  const { sizes } = await takeInventory(link);
  sizes.delete(name);
  if (!sizes.size) {
    throw new InstallError("That would leave the game without words. Add another pack first.");
  }
  const removals = [packPath(name), link.protocol.staging].map((path) => [path, null]);
  await link.call("rearrange", removals);
}
