/** What the site offers. wordchip_tools/site/installer.py writes it. */

import { download } from "../common/python.js";
import { InstallError } from "./errors.js";

/**
 * @typedef {object} Stored a file of the site, which is named after its digest
 * @property {number} size
 * @property {string} sha256
 *
 * @typedef {Stored & {path: string, data?: Uint8Array<ArrayBuffer>}} BoardFile
 * `path` is on the board. A file that is not the site's brings its own `data`.
 *
 * @typedef {Record<string, any>} Config a wordchip.json
 *
 * @typedef {object} Board
 * @property {string} name
 * @property {string} title
 * @property {string} argument what `--board` takes for it
 * @property {string} chip
 * @property {Config} config
 * @property {BoardFile[]} files its bundle, less the packs and the config
 *
 * @typedef {object} Pack
 * @property {string} name
 * @property {string} title
 * @property {string} contents such as "5 letters"
 * @property {string} argument what `--pack` takes for it
 * @property {boolean} isDefault
 * @property {BoardFile} file
 * @property {string[]} earlierDigests of its copies in earlier releases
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
 * @property {string[]} languages their codes
 * @property {Record<string, Image>} images by chip
 * @property {Stored} python the firmware's source, for the preview and for checking packs
 * @property {Protocol} protocol
 *
 * @typedef {object} Protocol what the command line sends to a board, and expects of it
 * @property {string} probe
 * @property {string[]} agents
 * @property {string} staging
 * @property {number[]} oldestVersion
 * @property {number} mpyVersion
 */

export const CONFIG = "wordchip.json";

/** @returns {Promise<Manifest>} */
export async function loadManifest() {
  const response = await fetch(new URL("manifest.json", import.meta.url), { cache: "no-cache" });
  return response.json();
}

/** @param {Stored} file */
export function addressOf(file) {
  return new URL(`files/${file.sha256}.bin`, import.meta.url);
}

/**
 * A file's bytes, checked against its digest.
 * @param {Stored & {data?: Uint8Array<ArrayBuffer>}} file
 */
export async function contentsOf(file) {
  const data = file.data ?? (await download(addressOf(file)).catch(() => undefined));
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
  return { path, data, size: data.length, sha256: await digestOf(data) };
}

/**
 * @param {Config} config
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeConfig(config) {
  return new TextEncoder().encode(JSON.stringify(config, null, 1));
}

/** @param {Uint8Array<ArrayBuffer>} data */
async function digestOf(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
