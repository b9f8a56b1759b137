/** Checks the owner's own pack with the firmware's reader, before a board is touched. */

import { InstallError } from "../errors.js";
import { ownFile } from "../manifest.js";
import { packPathFor } from "../pack_name.js";
import { MEGABYTE } from "../wording.js";
import { thePython } from "./interpreter.js";

const LARGEST_FLASH = 32 * MEGABYTE;

/**
 * @param {File} file
 * @param {import("../manifest.js").Manifest} manifest
 */
export async function checkedPack(file, manifest) {
  if (file.size > LARGEST_FLASH) {
    throw new InstallError(`${file.name} is larger than any board's flash. Choose a .wpk file.`);
  }
  const data = new Uint8Array(await file.arrayBuffer());
  const python = await thePython(manifest);
  python.FS.writeFile("chosen.wpk", data);
  /** @type {{fault_in(path: string, name: string): string}} */
  const checker = python.pyimport("wordchip_installer.pack_check");
  const fault = checker.fault_in("chosen.wpk", file.name);
  if (fault) {
    throw new InstallError(fault);
  }
  return ownFile(packPathFor(file.name), data);
}
