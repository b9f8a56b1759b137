/** The game on a board, driven through its serial console. */

import { InstallError } from "../errors.js";
import { utf8 } from "./serial_line.js";

/** @typedef {import("./serial_line.js").SerialLine} SerialLine */

const ANY_PROMPT = /\n(\d+\/\d+|new|>>)> /;
const REPL_PROMPT = "\n>>> ";
const START_TIMEOUT_MS = 30_000;
const REPLY_TIMEOUT_MS = 60_000;

export class GameConsole {
  #greeting;

  /**
   * Waits for the game's prompt. The board must have been restarted just before.
   * @param {SerialLine} line
   */
  static async greet(line) {
    const greeting = await line.readUntil(ANY_PROMPT, { totalMs: START_TIMEOUT_MS });
    if (greeting === undefined) {
      throw new InstallError(
        "The game did not start: the board's boot.py is running something else. " +
          "A boot.py that never ends has to be removed.",
      );
    }
    if (greeting.endsWith(REPL_PROMPT)) {
      const cause = /^\w+Error\b.*/m.exec(utf8(greeting));
      const said = cause ? `; the board said '${cause[0]}'` : "";
      throw new InstallError(`The game did not start${said}. Install mends its files.`);
    }
    return new GameConsole(line, utf8(greeting));
  }

  /**
   * @param {SerialLine} line
   * @param {string} greeting
   */
  constructor(line, greeting) {
    this.line = line;
    this.#greeting = greeting;
  }

  /**
   * Passes on the game's greeting, and all that it says from now on.
   * @param {(text: string) => void} show
   */
  watch(show) {
    show(this.#greeting);
    const decoder = new TextDecoder();
    this.line.onArrival = (bytes) => show(decoder.decode(bytes, { stream: true }));
  }

  /** Ends `watch`, before the game is stopped. */
  unwatch() {
    this.line.onArrival = undefined;
  }

  /**
   * Enters a guess or a command. A control character in it could stop the game, and is dropped.
   * @param {string} text
   */
  enter(text) {
    return this.line.write(`${text.replace(/\p{Cc}/gu, "")}\n`);
  }

  /**
   * Changes a setting, or with no value just asks. Returns what it is now.
   * @param {string} name
   * @param {string} [value]
   */
  async setting(name, value = "") {
    this.line.discardUnread();
    await this.enter(`/set ${name} ${value}`.trimEnd());
    const reply = utf8(await this.line.expect(ANY_PROMPT, REPLY_TIMEOUT_MS));
    const lines = reply.split(/\r?\n/).slice(1, -1); // less the echo and the next prompt
    const answer = lines.find((line) => line.includes(`${name}: `));
    if (answer === undefined) {
      throw new InstallError(`The game refused to set its ${name}: ${lines.join(" ")}`);
    }
    return answer.split(`${name}: `)[1].split("  ")[0];
  }

  /**
   * A board has no battery for its clock, so it learns the date from us.
   * @param {string} [moment] as a datetime-local field holds it
   */
  setClock(moment = localNow()) {
    return this.setting("date", moment.replace("T", " "));
  }
}

/** This computer's date and time, as a datetime-local field holds them. */
export function localNow() {
  const now = new Date();
  now.setUTCMinutes(now.getUTCMinutes() - now.getTimezoneOffset());
  return now.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
}
