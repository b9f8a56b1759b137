/** What the site offers. wordchip_tools/site/installer.py writes it. */

import { InstallError } from "./errors.js";

/**
 * @typedef {object} Stored a file of the site, which is named after its digest
 * @property {number} size
 * @property {string} sha256
 *
 * @typedef {Stored & {path: string}} BoardFile `path` is on the board
 *
 * @typedef {Record<string, any>} Config a wordchip.json
 *
 * @typedef {object} Board also a `Board` of wordchip_tools/installer/host.py
 * @property {string} name
 * @property {string} title
 * @property {string} argument what `--board` takes for it
 * @property {BoardFile} [download] the file that `argument` names, unless the tools ship it
 * @property {{config: Config, files: BoardFile[]}} bundle less the packs
 *
 * @typedef {object} Pack also a `Pack` of wordchip_tools/installer/host.py
 * @property {string} name
 * @property {string} title
 * @property {string} contents such as "5 letters"
 * @property {string} argument what `--pack` takes for it
 * @property {BoardFile} [download] the file that `argument` names, unless the tools ship it
 * @property {boolean} isDefault
 * @property {BoardFile} file
 *
 * @typedef {object} Image MicroPython for one chip
 * @property {string} title
 * @property {number} offset
 * @property {Stored} file
 * @property {string} md5
 * @property {Record<number, {offset: number, size: number} | undefined>} filesystems by flash size
 *
 * @typedef {object} Manifest
 * @property {Board[]} boards
 * @property {Pack[]} packs
 * @property {boolean} hasChosenPacks whether the site's maker named those that are ticked
 * @property {string[]} languages their codes
 * @property {Record<string, Image>} images by chip
 * @property {Stored} python the source of the installer and the firmware
 * @property {string} tools the address of the command line's wheel
 * @property {Protocol} protocol
 * @property {Record<string, Record<string, Stored>>} scripts the doctor's, by build and by name
 *
 * @typedef {object} Protocol the code that is sent to a board
 * @property {string} probe
 * @property {string[]} agents
 */

const MANIFEST_TIMEOUT_MS = 30_000;

/**
 * The contents of files that are not the site's, by digest.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const ownContents = new Map();

/** @returns {Promise<Manifest>} */
export async function loadManifest() {
  const response = await fetch(new URL("manifest.json", import.meta.url), {
    cache: "no-cache",
    signal: AbortSignal.timeout(MANIFEST_TIMEOUT_MS),
  });
  return response.json();
}

/** @param {Stored} file */
export function addressOf(file) {
  return new URL(`files/${file.sha256}.bin`, import.meta.url);
}

/**
 * A file's bytes, checked against its digest.
 * @param {Stored} file
 */
export async function contentsOf(file) {
  const data = ownContents.get(file.sha256) ?? (await download(file).catch(() => undefined));
  if (!data) {
    throw new InstallError(
      "A file could not be downloaded. Check the network, reload this page and try again.",
    );
  }
  if ((await digestOf(data)) !== file.sha256) {
    throw new InstallError(
      "A downloaded file's SHA-256 is not the expected one, so it was not used. " +
        "Reload this page and try again, or tell the site's owner.",
    );
  }
  return data;
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} data
 * @returns {Promise<BoardFile>}
 */
export async function ownFile(path, data) {
  const sha256 = await digestOf(data);
  ownContents.set(sha256, data);
  return { path, size: data.length, sha256 };
}

/** @param {Stored} file */
async function download(file) {
  const response = await fetch(addressOf(file));
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** @param {Uint8Array<ArrayBuffer>} data */
async function digestOf(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
