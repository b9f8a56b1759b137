/** The browser's storage, which may be blocked or full, and which other tabs write to. */

import { storageName } from "./site.js";

export const SAVE = `${storageName}save`;
const DAMAGED_SAVE = `${SAVE}.1`;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {"" | "save.full" | "web.save-blocked"} the key of what stood in the way
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "save.full" : "web.save-blocked";
  }
}

/** What belongs to this device rather than to the save. index.html reads "look" too. */
export const preferences = {
  /** @param {"look" | "daily"} name */
  get: (name) => read(storageName + name),
  /**
   * @param {"look" | "daily"} name
   * @param {string} value
   */
  set: (name, value) => write(storageName + name, value),
};

/** The save's text. Where it cannot be stored, it lasts as long as the tab. */
export class Save {
  text = read(SAVE);
  #stored = this.text;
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

  /** @param {string} text */
  keepDamaged(text) {
    write(DAMAGED_SAVE, text);
  }
}
