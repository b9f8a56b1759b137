/** Starts MicroPython's WebAssembly build, and gives it files. */

import { loadMicroPython } from "../vendor/micropython.js";

/** @typedef {import("../vendor/micropython.js").MicroPython} MicroPython */

/** The working folder, which stands for a board's filesystem. Python imports from it too. */
const HOME = "/flash";

/**
 * Garbage is collected only between calls from JavaScript, so do long work in several calls.
 * @param {object} [options]
 * @param {string} [options.wasm] the address of micropython.wasm
 * @param {(line: string) => void} [options.print] takes each line that Python prints
 * @returns {Promise<MicroPython>}
 */
export async function startPython({
  wasm = new URL("../vendor/micropython.wasm", import.meta.url).href,
  print = console.log,
} = {}) {
  const python = await loadMicroPython({ url: wasm, stdout: print });
  python.FS.mkdir(HOME);
  python.FS.chdir(HOME);
  return python;
}

/**
 * @param {MicroPython} python
 * @param {string} path in the working folder
 * @param {Uint8Array} data
 */
export function writeFile(python, path, data) {
  const whole = `${HOME}/${path}`;
  python.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
  python.FS.writeFile(whole, data);
}

/**
 * Undoes `join_files` of wordchip_tools/site/runtime.py.
 * @param {Uint8Array} joined
 * @returns {Map<string, Uint8Array>} each file, by its path
 */
export function splitFiles(joined) {
  let start = joined.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {{path: string, size: number}[]} */
  const listing = JSON.parse(new TextDecoder().decode(joined.subarray(0, start)));
  const files = new Map();
  for (const { path, size } of listing) {
    files.set(path, joined.subarray(start, start + size));
    start += size;
  }
  return files;
}

/**
 * @param {string | URL | Request} address
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
