/** A board with its program stopped, and the same agents running on it as for the command line. */

import { InstallError } from "../errors.js";
import { enterRawRepl, reachPrompt, run } from "./repl.js";

/** @typedef {import("../manifest.js").Protocol} Protocol */
/** @typedef {import("./serial_line.js").SerialLine} SerialLine */

const PIECE = 4096;
// The browser's zlib header names a window of 32 KB, which the board would allocate. This names 4.
const SMALL_WINDOW_HEADER = [0x48, 0x0d];
const ENOSPC = 28;

export class BoardLink {
  #hasAgents = false;

  /**
   * Undefined if no MicroPython answers.
   * @param {import("./board_port.js").BoardPort} port
   * @param {Protocol} protocol
   */
  static async open(port, protocol) {
    for (const softReset of [true, false]) {
      const line = await reachPrompt(port);
      if (!line) {
        break;
      }
      if (await enterRawRepl(line, { softReset })) {
        return new BoardLink(line, protocol, await answerTo(line, protocol.probe));
      }
    }
    return undefined;
  }

  /**
   * @param {SerialLine} line
   * @param {Protocol} protocol
   * @param {object} probed what the probe printed
   */
  constructor(line, protocol, probed) {
    this.line = line;
    this.protocol = protocol;
    this.probed = probed;
  }

  /**
   * The value of a function in onboard/file_agent.py or onboard/update_agent.py.
   * @param {string} name
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  async call(name, ...values) {
    for (const agent of this.#hasAgents ? [] : this.protocol.agents) {
      await run(this.line, agent);
    }
    this.#hasAgents = true;
    const answer = await answerTo(this.line, `reply(lambda: ${name}(*${literal(values)}))`);
    if ("value" in answer) {
      return answer.value;
    }
    throw new InstallError(explain(answer));
  }

  /**
   * The first `size` bytes of a file.
   * @param {string} path
   * @param {number} size
   */
  async read(path, size) {
    let bytes = "";
    for (let offset = 0; offset < size; offset += PIECE) {
      bytes += atob(await this.call("read", path, offset, Math.min(PIECE, size - offset)));
    }
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }

  /**
   * Writes a file in place and verifies it.
   * @param {string} path
   * @param {{data: Uint8Array<ArrayBuffer>, sha256: string}} file
   * @param {(size: number) => void} onSent
   */
  async put(path, { data, sha256 }, onSent) {
    const canInflate = await this.call("can_inflate");
    for (let offset = 0; offset < Math.max(data.length, 1); offset += PIECE) {
      const piece = data.subarray(offset, offset + PIECE);
      const encoded = btoa(String.fromCharCode(...(canInflate ? await deflate(piece) : piece)));
      await this.call("upload.add", path, offset, encoded, canInflate);
      onSent(piece.length);
    }
    if ((await this.call("upload.finish", path)) !== sha256) {
      throw new InstallError(
        "A file was damaged on its way to the board. Try a shorter cable or another USB socket.",
      );
    }
  }
}

/**
 * @param {SerialLine} line
 * @param {string} script which prints a JSON object
 */
async function answerTo(line, script) {
  const answer = parseObject(await run(line, script));
  if (!answer) {
    throw new InstallError(
      "The board's answer was garbled. Check the cable, and that its boot.py starts nothing " +
        "that prints; then try again.",
    );
  }
  return answer;
}

/**
 * @param {string} text
 * @returns {any} undefined if the text is not a JSON object
 */
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {{errno?: number, out_of_memory?: boolean}} failure */
function explain(failure) {
  if (failure.out_of_memory) {
    return "The board ran out of memory. If its boot.py keeps much in memory, rename that file.";
  }
  return failure.errno === ENOSPC
    ? "The board is full. Remove a pack, and try again."
    : `The board's filesystem failed (error ${failure.errno}). Try again.`;
}

/**
 * A value as Python source. JSON's strings and numbers are Python's too.
 * @param {unknown} value
 * @returns {string}
 */
function literal(value) {
  if (Array.isArray(value)) {
    return `[${value.map(literal)}]`;
  }
  if (typeof value === "boolean") {
    return value ? "True" : "False";
  }
  return value === null ? "None" : JSON.stringify(value);
}

/** @param {Uint8Array<ArrayBuffer>} piece */
async function deflate(piece) {
  const stream = new Response(piece).body?.pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  deflated.set(SMALL_WINDOW_HEADER);
  return deflated;
}
