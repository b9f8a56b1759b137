/** The form in which a board, packs and a language are chosen. */

import { find, make } from "../../common/elements.js";
import { kilobytes } from "../wording.js";

/** @typedef {import("../manifest.js").Manifest} Manifest */

export class Choices {
  #manifest;
  #board = find("board", HTMLSelectElement);
  #language = find("language", HTMLSelectElement);
  #boxes;

  /**
   * @param {Manifest} manifest
   * @param {() => void} onChange
   */
  constructor(manifest, onChange) {
    this.#manifest = manifest;
    this.#board.append(...manifest.boards.map(({ title, name }) => new Option(title, name)));
    this.#language.append(...manifest.languages.map((code) => new Option(ownName(code), code)));
    this.#boxes = manifest.packs.map((pack) => {
      const box = make("input", { type: "checkbox", value: pack.name, checked: pack.isDefault });
      const details = make("small", {}, `${pack.contents}, ${kilobytes(pack.file.size)}`);
      const text = make("span", {}, make("bdi", {}, pack.title), details);
      find("pack-choices", HTMLElement).append(make("label", {}, box, text));
      return box;
    });
    find("choices", HTMLElement).onchange = onChange;
  }

  /** @returns {import("../jobs/install.js").Request} */
  get request() {
    const language = this.#language.value;
    const ticked = this.#manifest.packs.filter((_, at) => this.#boxes[at].checked);
    const inLanguage = ticked.filter((pack) => pack.name === language);
    const packs = [...new Set([...inLanguage, ...ticked])];
    return { board: this.#manifest.boards[this.#board.selectedIndex], packs, language };
  }
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}
