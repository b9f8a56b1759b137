/** The doctor's report, ready to copy. */

import { find } from "../../common/elements.js";

export class DoctorReport {
  #section = find("doctor", HTMLElement);
  #text = find("doctor-report", HTMLTextAreaElement);
  #copy = find("copy-report", HTMLButtonElement);

  constructor() {
    this.#copy.onclick = async () => {
      this.#text.select(); // so that it can be copied by hand, if the browser refuses
      await navigator.clipboard.writeText(this.#text.value).then(
        () => this.#copy.replaceChildren("Copied"),
        () => {},
      );
    };
  }

  get isShown() {
    return !this.#section.hidden;
  }

  /** @param {string} report */
  show(report) {
    this.#text.value = report;
    this.#copy.replaceChildren("Copy");
    this.#section.hidden = false;
    this.#text.scrollTop = this.#text.scrollHeight; // what to do is at its end
  }

  hide() {
    this.#section.hidden = true;
  }
}
