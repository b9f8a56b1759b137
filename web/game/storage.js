/** The browser's storage, which may be blocked or full, and which other tabs write to. */

import { storageName } from "./site.js";

export const SAVE = `${storageName}record`;
const FORMER_SAVE = `${SAVE}.former`;
const DAMAGED_SAVE = `${SAVE}.1`;
// Release 1.1's save is read until there is a new one, and never written. A tab that still runs
// that release would take the new one for damage, and start afresh in its place.
const EARLIER_SAVE = `${storageName}save`;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {string} key
 * @param {Area} [area]
 */
function read(key, area = "localStorage") {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {Area} [area]
 * @returns {"" | "save.full" | "web.save-blocked"} the key of what stood in the way
 */
function write(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
    return "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "save.full" : "web.save-blocked";
  }
}

/** @typedef {"look" | "daily" | "asked" | "warned"} Preference */

/** What belongs to this device rather than to the save. index.html reads "look" too. */
export const preferences = {
  /** @param {Preference} name */
  get: (name) => read(storageName + name),
  /**
   * @param {Preference} name
   * @param {string} value
   */
  set: (name, value) => write(storageName + name, value),
};

/** What outlasts a reload of this tab, and is not shared with others. */
export const tabNotes = {
  /** @param {"typed" | "declined" | "reloaded-for"} name */
  get: (name) => read(storageName + name, "sessionStorage"),
  /**
   * @param {"typed" | "declined" | "reloaded-for"} name
   * @param {string} value
   */
  set: (name, value) => write(storageName + name, value, "sessionStorage"),
};

/** Asks the browser not to delete the save to make room. Only once, since Firefox asks the player. */
export function askToPersist() {
  if (!preferences.get("asked") && !preferences.set("asked", "yes")) {
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** The save's text. Where it cannot be stored, it lasts as long as the tab. */
export class Save {
  #stored = read(SAVE);
  text = this.#stored || read(EARLIER_SAVE);
  #hasWarned = false;

  /** Whether another tab has written since this one last looked. If so, `text` is now that. */
  takeNewer() {
    const stored = read(SAVE);
    if (stored === this.#stored) {
      return false;
    }
    this.text = this.#stored = stored;
    return true;
  }

  /**
   * @param {string} text
   * @returns {string} the key of the cause, the first time that it cannot be stored
   */
  keep(text) {
    this.text = text;
    const cause = write(SAVE, text);
    if (!cause) {
      this.#stored = text;
    }
    const warning = this.#hasWarned ? "" : cause;
    this.#hasWarned ||= Boolean(cause);
    return warning;
  }

  /** The save that the last loaded file replaced, or nothing. */
  get former() {
    return read(FORMER_SAVE);
  }

  /** Call this before the save is replaced. Returns whether there was room for the copy. */
  keepAsFormer() {
    return !write(FORMER_SAVE, this.text);
  }

  /** The last save that was set aside, or nothing. */
  get damaged() {
    return read(DAMAGED_SAVE) || read(`${EARLIER_SAVE}.1`);
  }

  /** @param {string} text */
  keepDamaged(text) {
    write(DAMAGED_SAVE, text);
  }
}
