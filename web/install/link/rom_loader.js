/** The loader in the chip's ROM, through esptool-js: the way in to a board with no MicroPython. */

import { ESPLoader, Transport } from "../../vendor/esptool.js";
import { InstallError, LineLostError } from "../errors.js";
import { BAUD_RATE, BUFFER_SIZE, pulseReset, writeWithinLimit } from "./serial_line.js";

/** @typedef {import("../view/dialogue.js").Dialogue} Dialogue */

const SPEEDS = [921_600, 460_800, BAUD_RATE];
const DROPS_WHILE_CONNECTING = 3;
const SILENT = { clean() {}, write() {}, writeLine() {} };

// The first ESP32 has no command that reports its locks, so its eFuses are read.
const ESP32_CRYPT_COUNT = { word: 0, mask: 0x7f << 20 };
const ESP32_SECURE_BOOT = { word: 6, mask: 0b11 << 4 };

/** esptool-js's own write has no time limit, and a failed one keeps the port locked for ever. */
class BoundedTransport extends Transport {
  /** @param {Uint8Array} data */
  write(data) {
    return writeWithinLimit(this.device, this.slipWriter(data));
  }
}

export class RomLoader {
  #port;
  #dialogue;
  #speeds = [...SPEEDS];
  /** @type {ESPLoader | undefined} */
  #esp;
  /** @type {string | undefined} the chip's MAC, which no other has */
  #address;

  /**
   * @param {import("./board_port.js").BoardPort} port
   * @param {Dialogue} dialogue
   */
  constructor(port, dialogue) {
    this.#port = port;
    this.#dialogue = dialogue;
  }

  /** The chip's name, as in board files, and the size of its flash. */
  identify() {
    return this.#perform(async (esp) => {
      const size = await esp.detectFlashSize();
      if (!size) {
        throw new InstallError(
          "The board's flash chip does not answer. Disconnect whatever is wired to the " +
            "board's pins, and try again.",
        );
      }
      const name = esp.chip.CHIP_NAME.toLowerCase().replace("-", "");
      return { name, flashSize: esp.flashSizeBytes(size) };
    });
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  read(offset, size) {
    return this.#perform(async (esp) => {
      const data = await esp.readFlash(offset, size);
      await esp.transport.read(esp.DEFAULT_TIMEOUT); // a digest, which esptool-js leaves unread
      return data;
    });
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  erase(offset, size) {
    const region = new Uint8Array(Uint32Array.of(offset, size).buffer);
    return this.#perform((esp) => {
      const timeout = esp.timeoutPerMb(esp.ERASE_REGION_TIMEOUT_PER_MB, size);
      return esp.checkCommand("erase", esp.ESP_ERASE_REGION, region, 0, 0, timeout);
    });
  }

  /**
   * @param {number} offset
   * @param {{data: Uint8Array, md5: string}} file
   * @param {import("../view/dialogue.js").Advance} advance
   */
  write(offset, { data, md5 }, advance) {
    return this.#perform(async (esp) => {
      await esp.writeFlash({
        fileArray: [{ address: offset, data }],
        flashSize: "keep",
        compress: true,
        reportProgress: (_file, done, total) => advance(done, total),
      });
      if ((await esp.flashMd5sum(offset, data.length)) !== md5) {
        throw new Error("the flash does not hold what was written");
      }
    });
  }

  /** Restarts the chip, and lets go of its port. */
  async close() {
    if (this.#esp) {
      await pulseReset(this.#esp.transport.device);
    }
    await this.#disconnect();
  }

  /**
   * Does one step. Many cables and USB bridges fail only at speed, so failures slow us down.
   * @template Result
   * @param {(esp: ESPLoader) => Promise<Result>} step
   */
  async #perform(step) {
    for (;;) {
      try {
        return await step(this.#esp ?? (await this.#connect()));
      } catch (error) {
        if (error instanceof InstallError) {
          throw error;
        }
        this.#speeds.shift();
        if (!this.#speeds.length) {
          const cause = error instanceof Error ? error.message : error;
          throw new InstallError(
            `esptool stopped (${cause}). Try a shorter cable or another USB socket.`,
          );
        }
        const speed = this.#speeds[0].toLocaleString("en");
        this.#dialogue.say(`That failed; trying again at ${speed} baud.`);
        await this.#disconnect();
      }
    }
  }

  async #connect() {
    const esp = await this.#resetIntoLoader();
    if (await isLocked(esp)) {
      throw new InstallError(
        "This chip is locked by secure boot or flash encryption, and new firmware could " +
          "ruin it, so nothing was changed. Use another board.",
      );
    }
    const address = await esp.chip.readMac(esp);
    if (address !== (this.#address ?? address)) {
      throw new InstallError(
        "Another board has taken the place of the first, and was left as it is. " +
          "Connect the first one, and try again.",
      );
    }
    this.#address = address;
    await esp.chip.postConnect?.(esp);
    await esp.runStub();
    if (this.#speeds[0] !== BAUD_RATE) {
      await esp.changeBaud();
    }
    return esp;
  }

  /** The reset itself may drop the port, and so may a chip that keeps restarting. */
  async #resetIntoLoader() {
    for (let drops = 0; drops <= DROPS_WHILE_CONNECTING; drops++) {
      await this.#awaitPort();
      const device = await this.#port.release();
      this.#esp = new ESPLoader({
        transport: new BoundedTransport(device),
        baudrate: this.#speeds[0],
        serialOptions: { bufferSize: BUFFER_SIZE },
        terminal: SILENT,
      });
      this.#esp.FLASH_READ_TIMEOUT = this.#esp.DEFAULT_TIMEOUT;
      try {
        await this.#esp.detectChip();
        return this.#esp;
      } catch (error) {
        const hasDropped = error instanceof LineLostError || !device.readable;
        await this.#disconnect();
        if (!hasDropped) {
          break;
        }
      }
    }
    throw new InstallError(
      "No ESP32 answers on that port. Hold the board's BOOT button (GPIO0), press and release " +
        "its reset button, and try again with BOOT still held.",
    );
  }

  async #awaitPort() {
    try {
      await this.#port.line();
    } catch (error) {
      if (!(await this.#port.followIfGone(this.#dialogue, "The chip has been reset."))) {
        throw error;
      }
    }
  }

  async #disconnect() {
    await this.#esp?.transport.disconnect().catch(() => {}); // it may have been unplugged
    this.#esp = undefined;
  }
}

/**
 * The command line's esptool refuses such a chip by itself, but esptool-js does not.
 * @param {ESPLoader} esp
 */
async function isLocked(esp) {
  if (esp.chip.CHIP_NAME === "ESP8266") {
    return false; // it has no locks, and is refused by its name
  }
  if (esp.chip.CHIP_NAME === "ESP32") {
    const read = async (/** @type {{word: number, mask: number}} */ { word, mask }) =>
      (await esp.chip.readEfuse(esp, word)) & mask;
    return isEncrypting(await read(ESP32_CRYPT_COUNT)) || Boolean(await read(ESP32_SECURE_BOOT));
  }
  const { flashCryptCnt, parsedFlags } = await esp.getSecurityInfo();
  return esp.secureDownloadMode || parsedFlags.SECURE_BOOT_EN || isEncrypting(flashCryptCnt);
}

/** @param {number} cryptCount eFuses, each of which switches encryption on or off again */
function isEncrypting(cryptCount) {
  return cryptCount.toString(2).replaceAll("0", "").length % 2 === 1;
}
