/**
 * Does what the installer requests of a board and its owner, and decides nothing. Its methods are
 * those of `InstallHost` in wordchip_tools/installer/host.py.
 */

import { InstallError, LineLostError } from "../errors.js";
import { contentsOf, ownFile } from "../manifest.js";
import { MEGABYTE } from "../wording.js";
import { BoardLink } from "./board_link.js";
import { GameConsole, localNow } from "./game_console.js";
import { awaitPrompt, restart, run } from "./repl.js";

/** @typedef {import("../manifest.js").BoardFile} BoardFile */
/** @typedef {import("../manifest.js").Image} Image */

const SELF_RESET_TIMEOUT_MS = 10_000; // the first boot formats the filesystem
const RESET_BUTTON_TIMEOUT_MS = 120_000;

export class Transport {
  /** @type {BoardLink | undefined} while the board is stopped */
  link;
  /** @type {GameConsole | undefined} while the game runs */
  game;

  #port;
  #protocol;
  #dialogue;
  #screen;
  /** @type {import("./rom_loader.js").RomLoader | undefined} */
  #loader;
  /** @type {(Image & {data: Uint8Array}) | undefined} */
  #image;

  /**
   * @param {import("./board_port.js").BoardPort} port
   * @param {import("../manifest.js").Protocol} protocol
   * @param {import("../view/dialogue.js").Dialogue} dialogue
   * @param {import("./game_console.js").Screen} screen shows what the game says
   */
  constructor(port, protocol, dialogue, screen) {
    this.#port = port;
    this.#protocol = protocol;
    this.#dialogue = dialogue;
    this.#screen = screen;
  }

  /** Lets go of the board, and leaves it running if it can be reached. */
  async close() {
    await this.#resume().catch(() => {}); // it may have been unplugged
    this.#leaveGame();
    await this.#port.release();
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @param {string} no
   */
  ask(question, yes, no) {
    return this.#dialogue.ask(question, { yes, no });
  }

  now() {
    return localNow().replace("T", " ");
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  newFile(path, text) {
    return ownFile(path, new TextEncoder().encode(text));
  }

  /** @param {BoardFile} file */
  download(file) {
    return contentsOf(file);
  }

  async stop() {
    this.#leaveGame();
    this.link = undefined;
    this.link = await BoardLink.open(this.#port, this.#protocol);
    return this.link?.probed;
  }

  /** @param {string} script */
  run(script) {
    return run(present(this.link).line, script);
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   */
  call(name, values) {
    return present(this.link).call(name, ...values);
  }

  /**
   * @param {string} path
   * @param {number} size
   */
  read(path, size) {
    return present(this.link).read(path, size);
  }

  /**
   * @param {string} path
   * @param {BoardFile} file
   */
  async put(path, file) {
    const contents = { data: await contentsOf(file), sha256: file.sha256 };
    await present(this.link).put(path, contents, (size) => this.#dialogue.advanceBy(size));
  }

  async restart() {
    const { line } = present(this.link);
    await this.#resume();
    const { lines, game } = await GameConsole.greet(line, this.#screen);
    this.game = game;
    return lines;
  }

  /** @param {string} line */
  enter(line) {
    return present(this.game).command(line);
  }

  async enterLoader() {
    await this.#resume(); // so that it is left running if it has no loader to enter
    const { RomLoader } = await import("./rom_loader.js"); // large, and seldom needed
    this.#loader = new RomLoader(this.#port, this.#dialogue);
    const { name, flashSize } = await this.#loader.identify();
    return { name, flash_size: flashSize };
  }

  /** @param {Image} image */
  async fetchMicroPython(image) {
    this.#image = { ...image, data: await contentsOf(image.file) };
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  readFlash(offset, size) {
    return present(this.#loader).read(offset, size);
  }

  /**
   * @param {number} offset
   * @param {number} size
   */
  async eraseFlash(offset, size) {
    for (let done = 0; done < size; done += MEGABYTE) {
      this.#dialogue.advance(done, size);
      await present(this.#loader).erase(offset + done, Math.min(MEGABYTE, size - done));
    }
  }

  writeMicroPython() {
    const image = present(this.#image);
    return present(this.#loader).write(image.offset, image, (done, total) =>
      this.#dialogue.advance(done, total),
    );
  }

  async leaveLoader() {
    await this.#loader?.close();
    this.#loader = this.#image = undefined;
  }

  async awaitFirstBoot() {
    const port = this.#port;
    let hasBooted = await awaitPrompt(port, SELF_RESET_TIMEOUT_MS);
    if (!hasBooted && port.isOpen) {
      this.#dialogue.say("Let go of BOOT, and press the board's reset button (EN or RST).");
      const deadline = performance.now() + RESET_BUTTON_TIMEOUT_MS;
      while (!hasBooted && port.isOpen && performance.now() < deadline) {
        hasBooted = await awaitPrompt(port, SELF_RESET_TIMEOUT_MS);
      }
    }
    if (!hasBooted && (await port.followIfGone(this.#dialogue, "MicroPython is written."))) {
      hasBooted = await awaitPrompt(port, SELF_RESET_TIMEOUT_MS);
    }
    const probed = hasBooted && (await this.stop());
    if (!probed) {
      throw new InstallError(
        "MicroPython is written, but does not answer on that port. Unplug the board, plug it in, " +
          "press Install again and choose its port, which may have a new name.",
      );
    }
    return probed;
  }

  async #resume() {
    const { link } = this;
    this.link = undefined;
    if (link) {
      await restart(link.line);
    }
  }

  #leaveGame() {
    this.game?.unwatch();
    this.game = undefined;
  }
}

/**
 * @template Part
 * @param {Part | undefined} part which the board lacks only if it has gone
 */
function present(part) {
  if (part === undefined) {
    throw new LineLostError();
  }
  return part;
}
