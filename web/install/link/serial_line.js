/** An open serial port. Every read and write has a time limit. */

import { LineLostError, LineStalledError } from "../errors.js";

export const BAUD_RATE = 115_200;
export const BUFFER_SIZE = 1 << 16; // the browser's own is 255 bytes, and would overrun

const WRITE_TIMEOUT_MS = 5000;
const LONGEST_ANSWER_MS = 300_000; // however much the board prints meanwhile
const RESET_PULSE_MS = 100;
// The chip reads GPIO0 when its reset pin has risen, which on the T-Display is slow.
const BOOT_PIN_HOLD_MS = 600;

/** What is read is a string with a character for each byte, which `utf8` makes into text. */
export class SerialLine {
  /** @type {((bytes: Uint8Array) => void) | undefined} also gets all that arrives */
  onArrival;
  isOpen = true;

  #unread = "";
  #wake = () => {};
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  /** The stream takes one writer at a time. */
  #lastWrite = Promise.resolve();

  /** @param {SerialPort} port which is open */
  constructor(port) {
    this.port = port;
    /** Settles when the port has gone or been closed. */
    this.ended = this.#listen();
  }

  async close() {
    this.isOpen = false;
    await this.#reader?.cancel().catch(() => {}); // which fails if the board was unplugged
    await this.ended;
    await this.port.close().catch(() => {}); // it may be closed already
  }

  /** @param {string | Uint8Array} data */
  write(data) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const write = this.#lastWrite.then(() => writeWithinLimit(this.port, bytes));
    this.#lastWrite = write.catch(() => {}); // the caller hears of it
    return write;
  }

  takeUnread() {
    const unread = this.#unread;
    this.#unread = "";
    return unread;
  }

  /**
   * What arrives up to the end of the first match, or undefined if that does not come in time.
   * @param {RegExp} ending
   * @param {{totalMs?: number, silenceMs?: number}} limits
   */
  async readUntil(ending, { totalMs = LONGEST_ANSWER_MS, silenceMs = totalMs }) {
    const deadline = performance.now() + totalMs;
    for (;;) {
      const match = ending.exec(this.#unread);
      if (match) {
        const taken = this.#unread.slice(0, match.index + match[0].length);
        this.#unread = this.#unread.slice(taken.length);
        return taken;
      }
      if (!this.isOpen) {
        throw new LineLostError();
      }
      const timeout = Math.min(silenceMs, deadline - performance.now());
      if (timeout <= 0 || !(await this.#hearsWithin(timeout))) {
        return undefined;
      }
    }
  }

  /**
   * As `readUntil`, for what the board owes.
   * @param {RegExp} ending
   * @param {number} silenceMs
   */
  async expect(ending, silenceMs) {
    const heard = await this.readUntil(ending, { silenceMs });
    if (heard === undefined) {
      throw new LineLostError();
    }
    return heard;
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<boolean>}
   */
  #hearsWithin(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds, false);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  async #listen() {
    // After noise on the line, the port has a new stream. Once it is unplugged, it has none.
    while (this.isOpen && this.port.readable) {
      this.#reader = this.port.readable.getReader();
      const { value, done } = await this.#reader.read().catch(() => ({ value: null, done: false }));
      this.#reader.releaseLock();
      if (done) {
        break;
      }
      if (value) {
        this.#unread = this.#unread.slice(-BUFFER_SIZE) + String.fromCharCode(...value);
        this.onArrival?.(value);
        this.#wake();
      }
    }
    this.isOpen = false;
    this.#wake();
  }
}

/** @param {string} bytes as a SerialLine reads them */
export function utf8(bytes) {
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {SerialPort} port
 * @param {Uint8Array} bytes
 */
export async function writeWithinLimit(port, bytes) {
  const writer = port.writable?.getWriter();
  if (!writer) {
    throw new LineLostError();
  }
  let isStalled = false;
  const timer = setTimeout(() => {
    isStalled = true;
    writer.abort().catch(() => {}); // the write fails with it
  }, WRITE_TIMEOUT_MS);
  try {
    await writer.write(bytes);
  } catch {
    throw isStalled ? new LineStalledError() : new LineLostError();
  } finally {
    clearTimeout(timer);
    writer.releaseLock();
  }
}

/**
 * Restarts the chip as its reset button does. On most boards, RTS alone pulls the reset pin low,
 * DTR alone pulls GPIO0 low, and both together, as on a newly opened port, pull neither.
 * @param {SerialPort} port
 */
export async function pulseReset(port) {
  try {
    await port.setSignals({ dataTerminalReady: false, requestToSend: true });
    await sleep(RESET_PULSE_MS);
    await port.setSignals({ dataTerminalReady: false, requestToSend: false });
    await sleep(BOOT_PIN_HOLD_MS);
  } catch {
    // The port has no such lines, or the reset has dropped it.
  }
}
