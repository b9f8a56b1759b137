/** The part of the page that shows a connected board: its packs, its date and its console. */

import { find, make } from "../../common/elements.js";
import { nameOf } from "../jobs/packs.js";
import { localNow } from "../link/game_console.js";
import { checkedPack } from "../python/pack_check.js";
import { kilobytes } from "../wording.js";

/** @typedef {import("../jobs/session.js").Session} Session */
/** @typedef {import("../manifest.js").BoardFile} BoardFile */
/** @typedef {(session: Session) => Promise<string>} Job it returns what to say at the end */

export class BoardPanel {
  #manifest;
  #perform;
  #shipped = find("shipped-pack", HTMLSelectElement);

  /**
   * @param {import("../manifest.js").Manifest} manifest
   * @param {(job: Job) => void} perform
   */
  constructor(manifest, perform) {
    this.#manifest = manifest;
    this.#perform = perform;

    find("add-shipped", HTMLElement).onclick = () => {
      const { file } = manifest.packs[Number(this.#shipped.value)];
      perform((session) => add(session, file));
    };
    const ownPack = find("own-pack", HTMLInputElement);
    find("add-own", HTMLElement).onclick = () => ownPack.click();
    ownPack.onchange = () => {
      const file = ownPack.files?.[0];
      ownPack.value = ""; // so that the same file can be chosen again
      if (file) {
        perform(async (session) => add(session, await checkedPack(file, manifest)));
      }
    };
    find("date-form", HTMLElement).onsubmit = (event) => {
      event.preventDefault();
      const moment = find("date", HTMLInputElement).value;
      perform(async (session) => `The board's clock says ${await session.setClock(moment)}.`);
    };
  }

  /** @param {Session} session */
  show({ inventory, pack }) {
    const rows = [...inventory.sizes].map(([name, size]) => this.#row(name, size, name === pack));
    find("board-packs", HTMLElement).replaceChildren(...rows);
    find("room", HTMLElement).textContent = inventory.room
      ? `There is room for ${kilobytes(inventory.room)} more.`
      : "There is no room for more.";

    const options = this.#manifest.packs.flatMap(({ name, title }, at) =>
      inventory.sizes.has(name) ? [] : [new Option(title, String(at))],
    );
    this.#shipped.replaceChildren(...options);
    find("shipped-row", HTMLElement).hidden = !options.length;
    find("date", HTMLInputElement).value = localNow();
  }

  /**
   * @param {string} name
   * @param {number} size
   * @param {boolean} isChosen
   */
  #row(name, size, isChosen) {
    const button = (/** @type {string} */ verb, /** @type {Job} */ job) =>
      make("button", { ariaLabel: `${verb} ${name}`, onclick: () => this.#perform(job) }, verb);
    const play = button("Play", async (session) => {
      await session.choosePack(name);
      return `The pack is ${name}. A begun round is finished first.`;
    });
    const remove = button("Remove", async (session) => {
      await session.removePack(name);
      return `Removed ${name}. Its rounds and statistics stay in the save.`;
    });
    const label = make("span", {}, make("bdi", {}, name), make("small", {}, kilobytes(size)));
    return make("li", {}, label, isChosen ? make("em", {}, "in play") : play, remove);
  }
}

/**
 * @param {Session} session
 * @param {BoardFile} file
 */
async function add(session, file) {
  await session.addPack(file);
  return `${nameOf(file.path)} is on the board. To switch to it, press Play beside it.`;
}
