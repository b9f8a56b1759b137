/** MicroPython in the page, with the installer's source and the firmware's. */

import { InstallError } from "../errors.js";
import { addressOf } from "../manifest.js";

/** @typedef {import("../manifest.js").Manifest} Manifest */

/** @type {ReturnType<typeof start> | undefined} */
let started;

/**
 * A page can have only one, since the runtime keeps its state in globals.
 * @param {Manifest} manifest
 */
export function thePython(manifest) {
  started ??= start(manifest).catch((error) => {
    console.error(error);
    started = undefined; // the network may be back at the next try
    throw new InstallError(
      "A part of this page could not be loaded. Check the network, reload it and try again.",
    );
  });
  return started;
}

/** @param {Manifest} manifest */
async function start(manifest) {
  // Imported late, so that the page can still say what is wrong if the runtime does not load.
  const { download, splitFiles, startPython, writeFile } = await import("../../common/python.js");
  const [python, joined] = await Promise.all([startPython(), download(addressOf(manifest.python))]);
  for (const [path, data] of splitFiles(joined)) {
    writeFile(python, path, data);
  }
  return python;
}
