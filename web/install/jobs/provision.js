/**
 * Writing MicroPython to a board. The old firmware is erased first and the new one written last,
 * so a cut at any point leaves a board that does not boot, which brings the next try back here.
 */

import { HandOverError, InstallError } from "../errors.js";
import { contentsOf } from "../manifest.js";
import { MEGABYTE } from "../wording.js";

/** @typedef {import("../link/rom_loader.js").RomLoader} RomLoader */

const BLOCK_SIZE = 4096;
const SUPERBLOCK = { magic: 8, blockCount: 28 }; // offsets, in either of the first two blocks

/**
 * Says what will be erased, asks, and does it.
 * @param {RomLoader} loader
 * @param {object} target
 * @param {{name: string, flashSize: number}} target.chip
 * @param {import("../manifest.js").Image} target.image
 * @param {import("../link/board_link.js").Runtime} [target.oldRuntime] if a MicroPython answered
 * @param {import("../view/dialogue.js").Dialogue} dialogue
 */
export async function writeMicroPython(loader, { chip, image, oldRuntime }, dialogue) {
  const megabytes = chip.flashSize / MEGABYTE;
  const filesystem = image.filesystems[chip.flashSize];
  if (!filesystem) {
    throw new InstallError(
      `${image.title} leaves no room for files on ${megabytes} MB of flash. Use a board with more.`,
    );
  }
  const data = await dialogue.progress(`Downloading ${image.title}`, () => contentsOf(image.file));

  const head = await loader.read(filesystem.offset, 2 * BLOCK_SIZE);
  const oldSize = littlefsSize(head);
  const filesStay = oldSize === filesystem.size && oldRuntime?.has_filesystem !== false;
  if (!filesStay && (oldSize || oldRuntime?.has_filesystem)) {
    throw new HandOverError(
      "The board has files that the new MicroPython could not open as they are, so nothing was " +
        "changed. The command line can carry them over.",
    );
  }

  const board = `the ${chip.name} (${megabytes} MB of flash)`;
  await dialogue.confirm(
    filesStay
      ? `This erases the firmware on ${board}, with any modules built into it, and writes ` +
          `${image.title}. The files on the board are kept.`
      : `This erases everything on ${board}, program and files alike, and writes ${image.title}.`,
    "Erase and install",
  );
  const end = filesStay ? filesystem.offset : chip.flashSize;
  await dialogue.progress("Erasing", async (advance) => {
    for (let offset = 0; offset < end; offset += MEGABYTE) {
      advance(offset, end);
      await loader.erase(offset, Math.min(MEGABYTE, end - offset));
    }
  });
  await dialogue.progress(`Writing ${image.title}`, (advance) =>
    loader.write(image.offset, { data, md5: image.md5 }, advance),
  );
}

/**
 * The size that the littlefs starting with `head` was formatted for, if it is one.
 * @param {Uint8Array} head
 */
function littlefsSize(head) {
  for (const block of [head, head.subarray(BLOCK_SIZE)]) {
    const magic = block.subarray(SUPERBLOCK.magic, SUPERBLOCK.magic + "littlefs".length);
    if (String.fromCharCode(...magic) === "littlefs") {
      const fields = new DataView(block.buffer, block.byteOffset);
      return fields.getUint32(SUPERBLOCK.blockCount, true) * BLOCK_SIZE;
    }
  }
  return undefined;
}
