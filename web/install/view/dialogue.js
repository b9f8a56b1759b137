/** What a long job says to the person who started it, and asks of them. */

import { find, make } from "../../common/elements.js";

/** @typedef {(done: number, total: number) => void} Advance */

export class Dialogue {
  #report = find("report", HTMLElement);
  #steps = find("steps", HTMLOListElement);
  #outcome = find("outcome", HTMLElement);
  #question = find("question", HTMLDialogElement);
  #step = make("li");
  #bar = make("progress");

  /**
   * Starts a new report, where the job was asked for.
   * @param {HTMLElement} place
   */
  begin(place) {
    this.#steps.replaceChildren();
    this.#outcome.replaceChildren();
    this.moveTo(place);
  }

  /** @param {HTMLElement} place */
  moveTo(place) {
    place.append(this.#report);
  }

  /**
   * @param {"done" | "failed"} kind
   * @param {string} message
   */
  end(kind, message) {
    this.#outcome.replaceChildren(make("p", { className: kind }, ...withCode(message)));
    this.#outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} message */
  say(message) {
    this.#add(make("li", { className: "note" }, ...withCode(message)));
  }

  /**
   * Shows a bar until `endStep`. With no size, it pulses until it is first advanced.
   * @param {string} activity
   * @param {number} size
   */
  beginStep(activity, size) {
    this.#bar = make("progress", { ariaLabel: activity, ...(size ? { max: size, value: 0 } : {}) });
    this.#step = make("li", { className: "running" }, make("span", {}, activity), this.#bar);
    this.#add(this.#step);
  }

  /** @type {Advance} */
  advance(done, total) {
    Object.assign(this.#bar, { max: total, value: done });
  }

  /** @param {number} size */
  advanceBy(size) {
    this.#bar.value += size;
  }

  /** @param {boolean} hasSucceeded */
  endStep(hasSucceeded) {
    this.#step.className = hasSucceeded ? "done" : "failed";
    this.#bar.remove();
  }

  /**
   * Escape, and Enter with no more said, both answer no.
   * @param {string} question
   * @param {{yes: string, no: string}} answers
   * @returns {Promise<boolean>}
   */
  ask(question, { yes, no }) {
    find("question-text", HTMLElement).replaceChildren(...withCode(question));
    find("answer-yes", HTMLElement).textContent = yes;
    find("answer-no", HTMLElement).textContent = no;
    this.#question.returnValue = "";
    this.#question.showModal();
    return new Promise((resolve) => {
      this.#question.onclose = () => resolve(this.#question.returnValue === "yes");
    });
  }

  /** @param {HTMLLIElement} step */
  #add(step) {
    this.#steps.append(step);
    step.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A message, with what stands in `backticks` as code.
 * @param {string} message
 */
function withCode(message) {
  return message.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));
}
