/**
 * Keeping hold of a board whose serial port comes and goes. Where the chip itself provides the USB
 * port, it drops at every reset, and the browser offers it again as a new one.
 */

import { PortNotOpenError } from "../errors.js";
import { BAUD_RATE, BUFFER_SIZE, SerialLine, sleep } from "./serial_line.js";

export const RETRY_INTERVAL_MS = 100;

const RETURN_TIMEOUT_MS = 3000;
const ESPRESSIF = 0x303a;

export class BoardPort {
  #port;
  #otherBoards;
  /** @type {SerialLine | undefined} */
  #line;

  /** Asks the user for a port. Undefined if they choose none. */
  static async choose() {
    try {
      const port = await navigator.serial.requestPort();
      return new BoardPort(port, await navigator.serial.getPorts());
    } catch (error) {
      if (error instanceof DOMException && error.name === "NotFoundError") {
        return undefined;
      }
      throw error;
    }
  }

  /**
   * @param {SerialPort} port
   * @param {SerialPort[]} permitted all that this site may use
   */
  constructor(port, permitted) {
    this.#port = port;
    this.#otherBoards = permitted.filter((other) => other !== port);
  }

  get isNativeUsb() {
    return this.#port.getInfo().usbVendorId === ESPRESSIF;
  }

  get isOpen() {
    return Boolean(this.#line?.isOpen);
  }

  /** The open line. It stays open between jobs, since opening a port can reset its board. */
  async line() {
    const deadline = performance.now() + RETURN_TIMEOUT_MS;
    while (!this.#line?.isOpen) {
      const port = await this.release();
      try {
        await port.open({ baudRate: BAUD_RATE, bufferSize: BUFFER_SIZE });
        this.#line = new SerialLine(port);
      } catch {
        if (performance.now() > deadline) {
          throw new PortNotOpenError();
        }
        await sleep(RETRY_INTERVAL_MS);
      }
    }
    return this.#line;
  }

  /**
   * On the S2 and S3, the ROM's loader and MicroPython are different USB devices, and only the
   * user can let this page see a new one. Returns whether they chose one.
   * @param {import("../view/dialogue.js").Dialogue} dialogue
   * @param {string} news what has just happened
   */
  async followIfGone(dialogue, news) {
    const question = `${news} The board now has a new USB port, which the browser asks you for.`;
    const answers = { yes: "Choose its new port", no: "Cancel" };
    if (this.isOpen || !this.isNativeUsb || !(await dialogue.ask(question, answers))) {
      return false;
    }
    const chosen = await BoardPort.choose();
    this.#port = chosen ? chosen.#port : this.#port;
    return Boolean(chosen);
  }

  /** Closes the line, and returns the board's port as it now is. */
  async release() {
    await this.#line?.close();
    this.#line = undefined;
    const ports = await navigator.serial.getPorts();
    const newcomers = ports.filter((port) => this.#couldBeOurs(port));
    if (!ports.includes(this.#port) && newcomers.length === 1) {
      this.#port = newcomers[0];
    }
    return this.#port;
  }

  /** @param {SerialPort} port */
  #couldBeOurs(port) {
    const isOfOurMake = port.getInfo().usbVendorId === this.#port.getInfo().usbVendorId;
    return this.isNativeUsb && isOfOurMake && !this.#otherBoards.includes(port);
  }
}
