/** Bringing a board's files into line with a bundle, without losing any that are not ours. */

import { parseObject } from "../link/board_link.js";
import { utf8 } from "../link/serial_line.js";
import { CONFIG, encodeConfig, ownFile } from "../manifest.js";
import { PACK_FOLDER, packPath } from "./packs.js";
import { deliver, differing } from "./transfer.js";

/** @typedef {import("../link/board_link.js").BoardLink} BoardLink */
/** @typedef {import("../link/board_link.js").Listing} Listing */
/** @typedef {import("../manifest.js").Config} Config */
/** @typedef {import("../manifest.js").Pack} Pack */
/** @typedef {import("../view/dialogue.js").Dialogue} Dialogue */
/** @typedef {import("./install.js").Request} Request */

const LARGEST_CONFIG = 16384;

/**
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {Request} request
 */
export async function update(link, dialogue, request) {
  const { there, installed } = await dialogue.progress("Reading the board", () => survey(link));
  if (hasOtherScreen(installed, request.board.config)) {
    await dialogue.confirm(
      `The board is set up as ${installed.board}, with a screen or wiring of its own. This sets ` +
        `it up as ${request.board.name} instead. \`wordchip flash\` updates it as it is.`,
      "Change its set-up",
    );
  }
  const config = await ownFile(CONFIG, encodeConfig(configFor(request, installed, there)));
  const bundle = [config, ...request.board.files];
  const changed = await dialogue.progress("Comparing files", async () => [
    ...(await packsToSend(link, dialogue, request.packs, there)),
    ...(await differing(link, bundle, there)),
  ]);
  const paths = [bundle, changed].map((files) => files.map((file) => file.path));
  /** @type {import("./transfer.js").Step[]} */
  const clearance = await link.call("clearance", ...paths);
  await deliver(link, dialogue, changed, clearance);
  for (const [path, newPath] of clearance.filter(([, newPath]) => newPath)) {
    dialogue.say(`The board's own ${path} is kept as ${newPath}.`);
  }
  if (!changed.length) {
    dialogue.say("No file needed sending.");
  }
}

/**
 * The wordchip.json for a request. A board that has a pack and a language keeps them by default.
 * @param {Request} request
 * @param {Config} [installed]
 * @param {Listing} [there]
 * @returns {Config}
 */
export function configFor({ board, packs, language }, installed = {}, there = new Map()) {
  const pack = there.get(packPath(installed.pack)) ? installed.pack : packs[0].name;
  return { ...board.config, pack, language: language || installed.language };
}

/** @param {BoardLink} link */
async function survey(link) {
  const there = new Map([
    ...(await link.list("")),
    ...(await link.list("wordchip", "tree")),
    ...(await link.list(PACK_FOLDER)),
  ]);
  const encoded = there.get(CONFIG) ? await link.call("read", CONFIG, 0, LARGEST_CONFIG) : "";
  /** @type {Config} */
  const installed = parseObject(utf8(atob(encoded))) ?? {};
  return { there, installed };
}

/**
 * Keys that only one of the two has are of another release, and no difference.
 * @param {Config} installed
 * @param {Config} wanted
 */
function hasOtherScreen(installed, wanted) {
  const tables = Object.keys(installed).filter((name) => installed[name]?.constructor === Object);
  return tables.some(
    (name) =>
      !wanted[name] ||
      Object.entries(installed[name]).some(
        ([key, value]) =>
          key in wanted[name] && JSON.stringify(value) !== JSON.stringify(wanted[name][key]),
      ),
  );
}

/**
 * The chosen packs that the board lacks, or has as an earlier release had them. Any other that
 * differs may be its owner's, who is asked.
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {Pack[]} packs
 * @param {Listing} there
 */
async function packsToSend(link, dialogue, packs, there) {
  const files = [];
  for (const { name, file, earlierDigests } of packs) {
    const digest = there.get(file.path) && (await link.call("digest", file.path));
    if (digest === file.sha256) {
      continue;
    }
    const question = `The board's pack ${name} differs from the one on this site.`;
    const isOwners = digest && !earlierDigests.includes(digest);
    if (
      !isOwners ||
      (await dialogue.ask(question, { yes: "Replace it", no: "Keep the board's" }))
    ) {
      files.push(file);
    }
  }
  return files;
}
