/** Fetches the site's files when they are wanted, and puts them where Python looks for them. */

import { download, splitFiles, writeFile } from "../common/python.js";
import { filesFor, packAt, requestFor, site } from "./site.js";

/** @import { MicroPython } from "../vendor/micropython.js" */
/** @import { Place, SiteFile } from "./types.js" */

/** The browser's language, if the site has it. */
export const usualLanguage =
  navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => Object.hasOwn(site.languages, code)) ?? "en";

export class Downloads {
  /** @type {Set<SiteFile>} */
  loaded = new Set();
  /** @type {Map<SiteFile, Promise<boolean>>} */
  #begun = new Map();
  #python;

  /** @param {Promise<MicroPython>} python which may still be starting */
  constructor(python) {
    this.#python = python;
  }

  /** @param {Place} place */
  hasAllFor(place) {
    return filesFor(place).every((file) => this.loaded.has(file));
  }

  /**
   * False if it cannot be played. It can without its language.
   * @param {Place} place
   */
  async loadFor(place) {
    const language = site.languages[packAt(place).language] ?? site.languages[usualLanguage];
    await Promise.all([...filesFor(place), language.file].map((file) => this.load(file)));
    return this.hasAllFor(place);
  }

  /**
   * False if it failed. It can then be tried again.
   * @param {SiteFile | null} file
   */
  async load(file) {
    if (file && !this.#begun.has(file)) {
      this.#begun.set(file, this.#fetch(file));
    }
    return !file || Boolean(await this.#begun.get(file));
  }

  /** @param {SiteFile} file */
  async #fetch(file) {
    const data = await download(requestFor(file)).catch(() => undefined);
    if (!data) {
      this.#begun.delete(file);
      return false;
    }
    const python = await this.#python;
    const path = decodeURIComponent(file.url.split("?")[0]);
    for (const [name, bytes] of path.endsWith(".bin")
      ? splitFiles(data)
      : new Map([[path, data]])) {
      writeFile(python, name, bytes);
    }
    this.loaded.add(file);
    return true;
  }
}
