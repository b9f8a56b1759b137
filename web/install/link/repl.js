/** Getting a board to MicroPython's prompt, running code there, and restarting it. */

import {
  HandOverError,
  InstallError,
  LineLostError,
  LineStalledError,
  PortNotOpenError,
} from "../errors.js";
import { RETRY_INTERVAL_MS } from "./board_port.js";
import { pulseReset, sleep, utf8 } from "./serial_line.js";

/** @typedef {import("./board_port.js").BoardPort} BoardPort */
/** @typedef {import("./serial_line.js").SerialLine} SerialLine */

const PROMPT_TIMEOUT_MS = 3000; // of silence, before trying a reset
const TIMEOUT_AFTER_RESET_MS = 7000;
const INTERRUPT_INTERVAL_MS = 500;
const BOOT_TIMEOUT_MS = 10_000;
const SILENCE_MS = 20_000;

const ENTER_RAW_REPL = "\x01";
const LEAVE_RAW_REPL = "\x02";
const INTERRUPT = "\x03";
const END = "\x04"; // of code or output; on an empty line, a soft reset
const ASK_TO_PASTE = "\x05A\x01";
const MAY_PASTE = "R\x01";
const UNTIL_END = new RegExp(END);
const RAW_PROMPT = /raw REPL; CTRL-B to exit\r?\n>/;
const SOFT_REBOOT = /soft reboot\r?\n/;

/**
 * Interrupts the board. If it is asleep or deaf to Ctrl-C, resets it and catches it booting.
 * @param {BoardPort} port
 * @returns {Promise<SerialLine | undefined>} undefined if no MicroPython answers
 */
export async function reachPrompt(port) {
  const line = await port.line();
  if (await awaitPrompt(port, PROMPT_TIMEOUT_MS)) {
    return port.line();
  }
  if (!port.isNativeUsb) {
    await pulseReset(line.port);
  }
  return (await awaitPrompt(port, TIMEOUT_AFTER_RESET_MS)) ? port.line() : undefined;
}

/**
 * Presses Ctrl-C until the prompt shows, on a port that may drop and return meanwhile. No Enter
 * goes before it, since that would play a half-typed guess.
 * @param {BoardPort} port
 * @param {number} milliseconds
 */
export async function awaitPrompt(port, milliseconds) {
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {
    try {
      const line = await port.line();
      await line.write(INTERRUPT + LEAVE_RAW_REPL);
      if (await line.readUntil(/\n>>> /, { totalMs: INTERRUPT_INTERVAL_MS })) {
        return true;
      }
    } catch (error) {
      if (error instanceof LineStalledError) {
        return false; // MicroPython would have read them
      }
      if (!(error instanceof LineLostError || error instanceof PortNotOpenError)) {
        throw error;
      }
      await sleep(RETRY_INTERVAL_MS);
    }
  }
  return false;
}

/**
 * From the prompt. The soft reset frees the heap and drops open files. It runs boot.py, which may
 * not end, and then the result is false.
 * @param {SerialLine} line
 * @param {{softReset: boolean}} options
 */
export async function enterRawRepl(line, { softReset }) {
  const hears = async (/** @type {RegExp} */ text) =>
    Boolean(await line.readUntil(text, { totalMs: BOOT_TIMEOUT_MS }));
  await line.write(ENTER_RAW_REPL);
  const hasEntered = await hears(RAW_PROMPT);
  if (!hasEntered || !softReset) {
    return hasEntered;
  }
  await line.write(END);
  return (await hears(SOFT_REBOOT)) && hears(RAW_PROMPT);
}

/**
 * Runs code in the raw REPL, and returns what it prints.
 * @param {SerialLine} line
 * @param {string} script
 */
export async function run(line, script) {
  await line.write(ASK_TO_PASTE);
  if ((await line.expect(/^../s, SILENCE_MS)) !== MAY_PASTE) {
    await restart(line);
    throw new HandOverError(
      "The board's Python is too old for this page to talk to, so nothing was changed. " +
        "The command line can replace it and keep its files.",
    );
  }
  await paste(line, new TextEncoder().encode(script));
  const output = await line.expect(UNTIL_END, SILENCE_MS);
  const complaint = (await line.expect(UNTIL_END, SILENCE_MS)).slice(0, -1);
  await line.expect(/>/, SILENCE_MS);
  if (complaint) {
    const lastLine = utf8(complaint).trim().split("\n").at(-1);
    throw new InstallError(`The board reported '${lastLine}'. Try again.`);
  }
  return utf8(output.slice(0, -1));
}

/**
 * From either REPL, runs main.py. A soft reset keeps the clock, and a USB port open.
 * @param {SerialLine} line
 */
export async function restart(line) {
  await line.write(LEAVE_RAW_REPL + END);
  await line.expect(SOFT_REBOOT, BOOT_TIMEOUT_MS);
}

/**
 * The board names a window, and sends a byte each time that it has room for another.
 * @param {SerialLine} line
 * @param {Uint8Array} code
 */
async function paste(line, code) {
  const size = await line.expect(/^../s, SILENCE_MS);
  const window = size.charCodeAt(0) | (size.charCodeAt(1) << 8);
  for (let start = 0; start < code.length; start += window) {
    if (start && (await line.expect(/^./s, SILENCE_MS)) === END) {
      await line.write(END); // the board has given up, and its complaint follows
      return;
    }
    await line.write(code.subarray(start, start + window));
  }
  await line.write(END);
  await line.expect(UNTIL_END, SILENCE_MS);
}
