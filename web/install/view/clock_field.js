/** A field that shows the board's clock as it runs, until the user edits it. */

const TICK_MS = 1000;

export class ClockField {
  #field;
  /** @type {{date: string, askedAt: number} | undefined} */
  #reading;
  isEdited = false;

  /** @param {HTMLInputElement} field of the type datetime-local */
  constructor(field) {
    this.#field = field;
    field.oninput = () => {
      this.isEdited = true;
    };
    setInterval(() => document.activeElement !== field && this.#show(), TICK_MS);
  }

  /** As `/set date` takes it. */
  get moment() {
    return this.#field.value.replace("T", " ");
  }

  /** @param {{date: string, askedAt: number}} reading */
  follow(reading) {
    this.#reading = reading;
    this.#show();
  }

  #show() {
    if (!this.#reading || this.isEdited) {
      return;
    }
    // A board's clock has no zone, so it is reckoned in UTC.
    const { date, askedAt } = this.#reading;
    const time = Date.parse(`${date.replace(" ", "T")}Z`) + Date.now() - askedAt;
    this.#field.value = date && new Date(time).toISOString().slice(0, date.length);
  }
}
