/** MicroPython in the page, with the firmware's source and web/python/wordchip_installer. */

import { download, splitFiles, startPython, writeFile } from "../../common/python.js";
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
    started = undefined; // the network may be back at the next try
    throw error;
  });
  return started;
}

/** @param {Manifest} manifest */
async function start(manifest) {
  const [python, joined] = await Promise.all([startPython(), download(addressOf(manifest.python))]);
  for (const [path, data] of splitFiles(joined)) {
    writeFile(python, path, data);
  }
  return python;
}
