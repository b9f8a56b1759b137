/** The part of the page that shows a connected board: its packs, its date and its console. */

import { find, make } from "../../common/elements.js";
import { checkedPack } from "../python/pack_check.js";
import { kilobytes } from "../wording.js";
import { ClockField } from "./clock_field.js";

/** @typedef {import("../session.js").Session} Session */
/** @typedef {import("../session.js").Status} Status */
/** @typedef {(session: Session) => Promise<string>} Job it returns what to say at the end */

export class BoardPanel {
  #manifest;
  #perform;
  #shipped = find("shipped-pack", HTMLSelectElement);
  #clock = new ClockField(find("date", HTMLInputElement));
  #shownPacks = "";

  /**
   * @param {import("../manifest.js").Manifest} manifest
   * @param {(job: Job) => void} perform
   */
  constructor(manifest, perform) {
    this.#manifest = manifest;
    this.#perform = perform;

    find("add-shipped", HTMLElement).onclick = () => {
      const { file } = manifest.packs[Number(this.#shipped.value)];
      perform((session) => session.run("add_pack", file));
    };
    const ownPack = find("own-pack", HTMLInputElement);
    find("add-own", HTMLElement).onclick = () => ownPack.click();
    ownPack.onchange = () => {
      const file = ownPack.files?.[0];
      ownPack.value = ""; // so that the same file can be chosen again
      if (file) {
        perform(async (session) => session.run("add_pack", await checkedPack(file, manifest)));
      }
    };
    find("date-form", HTMLElement).onsubmit = (event) => {
      event.preventDefault();
      const { isEdited, moment } = this.#clock;
      this.#clock.isEdited = false;
      perform((session) => (isEdited ? session.run("set_clock", moment) : readClock(session)));
    };
    find("set-now", HTMLElement).onclick = () => {
      this.#clock.isEdited = false;
      perform((session) => session.run("set_clock", ""));
    };
  }

  /** @param {Status} status */
  show(status) {
    this.#clock.follow(status);
    // New rows would lose the focus, and new options the choice among them.
    const packs = JSON.stringify([status.inventory, status.packInPlay, status.chosenPack]);
    if (packs !== this.#shownPacks) {
      this.#shownPacks = packs;
      this.#showPacks(status);
    }
  }

  /** @param {Status} status */
  #showPacks(status) {
    const { packs, room } = status.inventory;
    const names = Object.keys(packs).sort();
    find("board-packs", HTMLElement).replaceChildren(...names.map((n) => this.#row(n, status)));
    find("room", HTMLElement).textContent = room
      ? `There is room for ${kilobytes(room)} more.`
      : "There is no room for more.";

    const options = this.#manifest.packs.flatMap(({ name, title }, at) =>
      names.includes(name) ? [] : [new Option(title, String(at))],
    );
    this.#shipped.replaceChildren(...options);
    find("shipped-row", HTMLElement).hidden = !options.length;
  }

  /**
   * @param {string} name
   * @param {Status} status
   */
  #row(name, { inventory, packInPlay, chosenPack }) {
    const button = (/** @type {string} */ verb, /** @type {string} */ job) => {
      const onclick = () => this.#perform((session) => session.run(job, name));
      return make("button", { ariaLabel: `${verb} ${name}`, onclick }, verb);
    };
    const size = make("small", {}, kilobytes(inventory.packs[name]));
    const row = make("li", {}, make("span", {}, make("bdi", {}, name), size));
    if (name === packInPlay || name === chosenPack) {
      row.append(make("em", {}, name === packInPlay ? "in play" : "next"));
    }
    if (name !== chosenPack) {
      row.append(button("Play", "choose_pack"));
    }
    row.append(button("Remove", "remove_pack"));
    return row;
  }
}

/**
 * Setting the clock to what it already says could only put it back.
 * @param {Session} session
 */
async function readClock(session) {
  await session.run("look");
  return `The board's clock says ${session.status?.date}, and is left as it is.`;
}
