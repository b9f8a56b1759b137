/**
 * The form in which a board, packs and a language are chosen. A control that the user has not
 * changed is like an option left off the command: a board that has the game keeps what it has.
 */

import { find, make } from "../../common/elements.js";
import { kilobytes } from "../wording.js";

/**
 * @typedef {import("../manifest.js").Manifest} Manifest
 *
 * @typedef {object} Selection
 * @property {import("../manifest.js").Board} board
 * @property {import("../manifest.js").Pack[]} packs a new board starts with the first
 * @property {string} language empty to leave it as it is
 *
 * @typedef {object} Wishes what the user has made of the form
 * @property {string} board
 * @property {string[]} packs
 * @property {boolean} isBoardChosen
 * @property {boolean} arePacksChosen
 */

export class Choices {
  #manifest;
  #onChange;
  #board = find("board", HTMLSelectElement);
  #language = find("language", HTMLSelectElement);
  #boxes;
  #isBoardChosen = false;
  #arePacksChosen;
  /** @type {Wishes} the form goes back to these for the next board */
  #wishes;
  /** @type {import("../session.js").Inventory | undefined} of the board that the form follows */
  #followed;

  /**
   * @param {Manifest} manifest
   * @param {() => void} onChange
   */
  constructor(manifest, onChange) {
    this.#manifest = manifest;
    this.#onChange = onChange;
    this.#arePacksChosen = manifest.hasChosenPacks;
    this.#board.append(...manifest.boards.map(({ title, name }) => new Option(title, name)));
    this.#language.append(...manifest.languages.map((code) => new Option(ownName(code), code)));
    this.#boxes = manifest.packs.map((pack) => {
      const box = make("input", { type: "checkbox", value: pack.name, checked: pack.isDefault });
      const details = make("small", {}, `${pack.contents}, ${kilobytes(pack.file.size)}`);
      const text = make("span", {}, make("bdi", {}, pack.title), details);
      find("pack-choices", HTMLElement).append(make("label", {}, box, text));
      return box;
    });
    find("choices", HTMLElement).onchange = ({ target }) => {
      this.#isBoardChosen ||= target === this.#board;
      this.#arePacksChosen ||= target instanceof HTMLInputElement;
      this.#wishes = this.#presentWishes();
      onChange();
    };
    this.#wishes = this.#presentWishes();
  }

  /** @returns {Selection} */
  get selection() {
    const language = this.#language.value;
    const ticked = this.#manifest.packs.filter((_, at) => this.#boxes[at].checked);
    const inLanguage = ticked.filter((pack) => pack.name === language);
    const packs = [...new Set([...inLanguage, ...ticked])];
    return { board: this.#manifest.boards[this.#board.selectedIndex], packs, language };
  }

  /** A `Request` of wordchip_tools/installer/host.py. */
  get request() {
    const { selection } = this;
    const unlisted = Object.keys(this.#followed?.packs ?? {}).filter(
      (name) => !this.#boxes.some((box) => box.value === name),
    );
    return {
      ...selection,
      board_chosen: this.#isBoardChosen,
      packs_chosen: this.#arePacksChosen,
      packs_to_go_on_with: [...selection.packs.map((pack) => pack.name), ...unlisted],
      keep_micropython: false,
      is_typed: false,
    };
  }

  /**
   * Shows the connected board's own set-up and packs, if it has been looked at anew.
   * @param {import("../session.js").Inventory} inventory
   */
  follow(inventory) {
    if (inventory === this.#followed) {
      return;
    }
    const packs = Object.keys(inventory.packs);
    const removed = Object.keys(this.#followed?.packs ?? {}).filter((n) => !packs.includes(n));
    this.#wishes.packs = this.#wishes.packs.filter((name) => !removed.includes(name));
    this.#followed = inventory;
    const isListed = this.#manifest.boards.some(({ name }) => name === inventory.board);
    const board = isListed ? inventory.board : this.#board.value;
    this.#show({ board, packs, isBoardChosen: false, arePacksChosen: false });
  }

  stopFollowing() {
    if (this.#followed) {
      this.#followed = undefined;
      this.#show(this.#wishes);
    }
  }

  /** @returns {Wishes} */
  #presentWishes() {
    return {
      board: this.#board.value,
      packs: this.#boxes.filter((box) => box.checked).map((box) => box.value),
      isBoardChosen: this.#isBoardChosen,
      arePacksChosen: this.#arePacksChosen,
    };
  }

  /** @param {Wishes} wishes */
  #show({ board, packs, isBoardChosen, arePacksChosen }) {
    this.#board.value = board;
    for (const box of this.#boxes) {
      box.checked = packs.includes(box.value);
    }
    this.#isBoardChosen = isBoardChosen;
    this.#arePacksChosen = arePacksChosen;
    this.#onChange();
  }
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}
