/** The serial console of the game on a board. */

import { InstallError } from "../errors.js";
import { utf8 } from "./serial_line.js";

/**
 * @typedef {import("./serial_line.js").SerialLine} SerialLine
 * @typedef {{clear(): void, show(text: string): void}} Screen
 */

const ANY_PROMPT = /\n(\d+\/\d+|new|>>)> /;
const REPL_PROMPT = "\n>>> ";
const QUERY = /^\/(state|set \w+)$/;
const ESCAPE = "\x1b";
const NOT_TEXT = new RegExp(`${ESCAPE}\\[[0-9;]*[A-Za-z]|\r`, "g");
const START_TIMEOUT_MS = 30_000;
const REPLY_TIMEOUT_MS = 60_000;
const GUESS_TIMEOUT_MS = 5000; // a line with nothing that the game reads gets no reply

export class GameConsole {
  #isMuted = false;

  /**
   * Waits for a prompt, just after a restart. There is no `game` unless the prompt is the game's.
   * @param {SerialLine} line
   * @param {Screen} screen
   */
  static async greet(line, screen) {
    const greeting = await line.readUntil(ANY_PROMPT, { totalMs: START_TIMEOUT_MS });
    const text = utf8(greeting ?? line.takeUnread());
    const isAtGame = greeting && !greeting.endsWith(REPL_PROMPT);
    return {
      lines: plainLines(text),
      game: isAtGame ? new GameConsole(line, screen, text) : undefined,
    };
  }

  /**
   * @param {SerialLine} line
   * @param {Screen} screen shows the greeting, and all that the game says until `unwatch`
   * @param {string} greeting
   */
  constructor(line, screen, greeting) {
    this.line = line;
    screen.clear();
    screen.show(greeting);
    const decoder = new TextDecoder();
    line.onArrival = (bytes) => {
      if (!this.#isMuted) {
        screen.show(decoder.decode(bytes, { stream: true }));
      }
    };
  }

  unwatch() {
    this.line.onArrival = undefined;
  }

  /**
   * Enters what the player typed, and waits until the game has dealt with it.
   * @param {string} text
   */
  async type(text) {
    await this.#send(text);
    if (text.trim()) {
      const totalMs = text.includes("/") ? REPLY_TIMEOUT_MS : GUESS_TIMEOUT_MS;
      await this.line.readUntil(ANY_PROMPT, { totalMs });
    }
  }

  /**
   * The lines of the reply to one of the page's own commands. A mere query is not shown.
   * @param {string} text
   */
  async command(text) {
    this.#isMuted = QUERY.test(text);
    try {
      await this.#send(text);
      const reply = await this.line.expect(ANY_PROMPT, REPLY_TIMEOUT_MS);
      if (reply.endsWith(REPL_PROMPT)) {
        throw new InstallError("The game has stopped. Disconnect, and connect again.");
      }
      return plainLines(utf8(reply)).slice(1, -1); // less the echo and the next prompt
    } finally {
      this.#isMuted = false;
    }
  }

  /** @param {string} text a control character in it could stop the game, and is dropped */
  #send(text) {
    this.line.takeUnread();
    return this.line.write(`${text.replace(/\p{Cc}/gu, "")}\n`);
  }
}

/** @param {string} text */
function plainLines(text) {
  return text.replace(NOT_TEXT, "").split("\n");
}

/** This computer's date and time, as a datetime-local field holds them. */
export function localNow() {
  const now = new Date();
  now.setUTCMinutes(now.getUTCMinutes() - now.getTimezoneOffset());
  return now.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
}
