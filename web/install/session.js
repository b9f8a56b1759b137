/** One board, from the choice of its port until it is let go. Between jobs, its game runs. */

import { LineLostError } from "./errors.js";
import { Transport } from "./link/transport.js";
import { runJob } from "./python/run_job.js";

/**
 * @typedef {object} Inventory
 * @property {string} board what it is set up as
 * @property {Record<string, number>} packs the size of each, by name
 * @property {number} room the size of the largest pack that would still fit
 *
 * @typedef {object} Status what the board last said of itself
 * @property {Inventory} inventory
 * @property {string} packInPlay that of the open round
 * @property {string} chosenPack that of the next round
 * @property {string} date as `/set date` shows it; empty if the board does not know it
 * @property {number} askedAt this computer's time then, in milliseconds
 */

// What the console prints when the status may have changed. A round's heading follows a blank line.
const NEWS = /\n\r?\n|\b(pack|date): /;
const NEWS_TAIL = 8; // characters, since it may arrive in two pieces
const QUIET_MS = 150;

export class Session {
  /** @type {Status | undefined} once the game has been found */
  status;
  /** Called when the status has changed between jobs, as from the board's own buttons. */
  onNews = () => {};

  #manifest;
  #dialogue;
  #transport;
  /** The serial line serves one task at a time. @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  #lastHeard = "";
  #hasNews = false;
  #newsTimer = 0;

  /**
   * @param {import("./link/board_port.js").BoardPort} port
   * @param {import("./manifest.js").Manifest} manifest
   * @param {import("./view/dialogue.js").Dialogue} dialogue
   * @param {import("./view/terminal.js").Terminal} terminal shows what the game says
   */
  constructor(port, manifest, dialogue, terminal) {
    this.#manifest = manifest;
    this.#dialogue = dialogue;
    this.#transport = new Transport(port, manifest.protocol, dialogue, {
      clear: () => terminal.clear(),
      show: (text) => {
        terminal.show(text);
        this.#listenForNews(text);
      },
    });
  }

  get isPlaying() {
    return Boolean(this.status && this.#transport.game?.line.isOpen);
  }

  /** Settles when the port has gone or been closed. */
  get ended() {
    return this.#transport.game?.line.ended;
  }

  /**
   * Does a job of web/python/wordchip_installer/jobs.py, and returns what to say at its end.
   * After a refusal, it takes the game up again if the board has it.
   * @param {string} job
   * @param {...unknown} values
   * @returns {Promise<string>}
   */
  run(job, ...values) {
    return this.#inTurn(async () => {
      try {
        return await this.#perform([job, values], this.#dialogue);
      } catch (error) {
        if (error instanceof LineLostError) {
          this.#transport.link = this.status = undefined;
        } else if (this.#transport.link) {
          await this.#perform(["rejoin", []]).catch(() => {}); // the first fault is the one to report
        }
        throw error;
      }
    });
  }

  /** @param {string} line a guess or a command */
  type(line) {
    return this.#inTurn(async () => this.#transport.game?.type(line));
  }

  /** The game runs on, for the board's own buttons. */
  close() {
    clearTimeout(this.#newsTimer);
    return this.#transport.close();
  }

  /**
   * @param {import("./python/run_job.js").Call} job
   * @param {import("./view/dialogue.js").Dialogue} [dialogue] without one, no step is shown
   */
  async #perform(job, dialogue) {
    const helpers = { transport: this.#transport, dialogue };
    const { message, ...changes } = await runJob(this.#manifest, helpers, job);
    this.status = { ...this.status, ...changes, askedAt: Date.now() };
    this.#hasNews = false;
    return message;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} task
   */
  #inTurn(task) {
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => {}); // the caller hears of it
    return result;
  }

  /** @param {string} text */
  #listenForNews(text) {
    const heard = this.#lastHeard + text;
    this.#lastHeard = heard.slice(-NEWS_TAIL);
    this.#hasNews ||= NEWS.test(heard);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => this.#inTurn(() => this.#look()).catch(() => {}), QUIET_MS);
  }

  /** If this fails, the next job or the closing of the port reports it. */
  async #look() {
    if (this.#hasNews && this.isPlaying) {
      await this.#perform(["look", []]);
      this.onNews();
    }
  }
}
