/** From whatever is on a board to the game's files in place, as `wordchip flash` does it. */

import { HandOverError, InstallError } from "../errors.js";
import { BoardLink } from "../link/board_link.js";
import { awaitPrompt } from "../link/repl.js";
import { chipOf, shortcomingOf, titleOf } from "../link/runtime.js";
import { writeMicroPython } from "./provision.js";
import { update } from "./update.js";

/** @typedef {import("../link/board_port.js").BoardPort} BoardPort */
/** @typedef {import("../manifest.js").Board} Board */
/** @typedef {import("../manifest.js").Manifest} Manifest */
/** @typedef {import("../view/dialogue.js").Dialogue} Dialogue */

/**
 * @typedef {object} Request
 * @property {Board} board
 * @property {import("../manifest.js").Pack[]} packs a new board starts with the first
 * @property {string} language empty to leave it as it is
 */

const SELF_RESET_PATIENCE_MS = 10_000; // the first boot formats the filesystem
const RESET_BUTTON_PATIENCE_MS = 120_000;

/**
 * A link to a MicroPython that suits the game: the board's own, or else a newly written one.
 * @param {BoardPort} port
 * @param {Dialogue} dialogue
 * @param {Board} board
 * @param {Manifest} manifest
 */
export async function provideMicroPython(port, dialogue, board, manifest) {
  const { protocol, images } = manifest;
  const old = await findMicroPython(port, dialogue, manifest);
  if (old) {
    const shortcoming = shortcomingOf(old.runtime, protocol.oldestVersion);
    if (!shortcoming) {
      return old;
    }
    await old.restartingAfter(async () => requireChip(chipOf(old.runtime), board));
    dialogue.say(shortcoming);
  }

  const { RomLoader } = await import("../link/rom_loader.js"); // large, and seldom needed
  const loader = new RomLoader(port, dialogue);
  try {
    const chip = await dialogue.progress("Identifying the chip", () => loader.identify());
    requireChip(chip.name, board);
    const target = { chip, image: images[chip.name], oldRuntime: old?.runtime };
    await writeMicroPython(loader, target, dialogue);
  } finally {
    await loader.close();
  }
  return dialogue.progress("Starting MicroPython", () => awaitFirstBoot(port, dialogue, manifest));
}

/**
 * @param {BoardPort} port
 * @param {Dialogue} dialogue
 * @param {Manifest} manifest
 */
export function findMicroPython(port, dialogue, { protocol }) {
  return dialogue.progress("Looking for MicroPython", () => BoardLink.open(port, protocol));
}

/**
 * @param {BoardLink} link
 * @param {Dialogue} dialogue
 * @param {Request} request
 * @param {Manifest} manifest
 */
export async function installGame(link, dialogue, request, { protocol }) {
  requireChip(chipOf(link.runtime), request.board);
  if (link.runtime.mpy_version !== protocol.mpyVersion) {
    throw new HandOverError(
      `This ${titleOf(link.runtime)} cannot load the game's compiled files, so nothing was ` +
        "changed. The command line can send it the source.",
    );
  }
  dialogue.say(`The board runs ${titleOf(link.runtime)}.`);
  await update(link, dialogue, request);
}

/**
 * The command that does the same as the page.
 * @param {Request} request
 */
export function commandFor({ board, packs, language }) {
  const packOptions = packs.map((pack) => ` --pack ${pack.argument}`).join("");
  const languageOption = language && ` --language ${language}`;
  return `wordchip flash --board ${board.argument}${packOptions}${languageOption}`;
}

/**
 * @param {string} chip empty if the board does not say
 * @param {Board} board
 */
function requireChip(chip, board) {
  if (chip && chip !== board.chip) {
    throw new InstallError(
      `The board ${board.name} is an ${board.chip}, but the one that is connected is an ${chip}, ` +
        "so nothing was changed. Check the board and the port that you chose.",
    );
  }
}

/**
 * @param {BoardPort} port
 * @param {Dialogue} dialogue
 * @param {Manifest} manifest
 */
async function awaitFirstBoot(port, dialogue, { protocol }) {
  let hasBooted = await awaitPrompt(port, SELF_RESET_PATIENCE_MS);
  // A port that has not come back is a new USB device, which only the user can let this page see.
  if (!hasBooted && port.isOpen) {
    dialogue.say("Let go of BOOT, and press the board's reset button (EN or RST).");
    const deadline = performance.now() + RESET_BUTTON_PATIENCE_MS;
    while (!hasBooted && port.isOpen && performance.now() < deadline) {
      hasBooted = await awaitPrompt(port, SELF_RESET_PATIENCE_MS);
    }
  }
  const link = hasBooted && (await BoardLink.open(port, protocol));
  if (!link) {
    throw new InstallError(
      "MicroPython is written, but does not answer on that port. Unplug the board, plug it in, " +
        "press Install again and choose its port, which may have a new name.",
    );
  }
  return link;
}
