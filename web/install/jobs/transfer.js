/** Changing a board's files so that it has all of the change or none, as its agent directs. */

import { InstallError } from "../errors.js";
import { contentsOf } from "../manifest.js";
import { counted, kilobytes } from "../wording.js";

/** @typedef {import("../link/board_link.js").BoardLink} BoardLink */
/** @typedef {import("../manifest.js").BoardFile} BoardFile */
/** @typedef {import("../view/dialogue.js").Dialogue} Dialogue */
/** @typedef {[path: string, newPath: string | null]} Step a move, or with null a removal */

/**
 * Those of `files` that the board does not already have.
 * @param {BoardLink} link
 * @param {BoardFile[]} files
 * @param {import("../link/board_link.js").Listing} there
 */
export async function differing(link, files, there) {
  const found = [];
  for (const file of files) {
    const hasItsSize = there.get(file.path) === file.size;
    if (!hasItsSize || (await link.call("digest", file.path)) !== file.sha256) {
      found.push(file);
    }
  }
  return found;
}

/**
 * Puts `files` on the board, just after taking the steps in `first`.
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {BoardFile[]} files
 * @param {Step[]} [first]
 */
export async function deliver(link, dialogue, files, first = []) {
  const manifest = files.map(({ path, size, sha256 }) => ({ path, size, sha256 }));
  /** @type {{staged: Record<string, string>, unsent: string[], needed: number, free: number}} */
  const { staged, unsent, needed, free } = await link.call("prepare", manifest);
  if (needed > free) {
    throw new InstallError(
      `There is no room: this needs ${kilobytes(needed)} on the board, which has ` +
        `${kilobytes(free)} free, so nothing was changed. Choose fewer packs, or remove one.`,
    );
  }
  if (unsent.length) {
    const missing = files.filter((file) => unsent.includes(file.path));
    await stage(link, dialogue, missing, staged);
  }
  const intoPlace = files.map(({ path }) => [staged[path], path]);
  await link.call("rearrange", [...first, ...intoPlace, [link.protocol.staging, null]]);
}

/**
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {BoardFile[]} files
 * @param {Record<string, string>} staged where each goes for now, by its path
 */
function stage(link, dialogue, files, staged) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const activity = `Sending ${counted(files.length, "file")} (${kilobytes(total)})`;
  return dialogue.progress(activity, async (advance) => {
    let sent = 0;
    for (const file of files) {
      await link.put(staged[file.path], { ...file, data: await contentsOf(file) }, (size) => {
        sent += size;
        advance(sent, total);
      });
    }
  });
}
