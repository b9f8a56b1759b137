/** One board, from the choice of its port until it is let go. Between jobs, its game runs. */

import { InstallError, LineLostError } from "../errors.js";
import { GameConsole } from "../link/game_console.js";
import { shortcomingOf } from "../link/runtime.js";
import { findMicroPython, installGame, provideMicroPython } from "./install.js";
import { addPack, removePack, takeInventory } from "./packs.js";

/** @typedef {import("../link/board_link.js").BoardLink} BoardLink */

export class Session {
  /** @type {GameConsole | undefined} while the game runs */
  game;
  /** @type {import("./packs.js").Inventory} */
  inventory = { sizes: new Map(), room: 0 };
  /** The name of the pack that is chosen in the game. */
  pack = "";

  #port;
  #manifest;
  #dialogue;
  #terminal;
  #hasSetClock = false; // after that, a date that the user chose stays

  /**
   * @param {import("../link/board_port.js").BoardPort} port
   * @param {import("../manifest.js").Manifest} manifest
   * @param {import("../view/dialogue.js").Dialogue} dialogue
   * @param {import("../view/terminal.js").Terminal} terminal shows what the game says
   */
  constructor(port, manifest, dialogue, terminal) {
    this.#port = port;
    this.#manifest = manifest;
    this.#dialogue = dialogue;
    this.#terminal = terminal;
  }

  get isPlaying() {
    return Boolean(this.game?.line.isOpen);
  }

  /** @param {import("./install.js").Request} request */
  async install(request) {
    this.#leaveGame();
    const link = await provideMicroPython(
      this.#port,
      this.#dialogue,
      request.board,
      this.#manifest,
    );
    const game = await this.#whileStopped(link, () =>
      installGame(link, this.#dialogue, request, this.#manifest),
    );
    if (request.language && (await game.setting("language")) !== request.language) {
      await game.setting("language", request.language);
    }
  }

  /** To a board that has the game already. */
  async connect() {
    const link = await this.#stopGame();
    await this.#whileStopped(link, async () => {
      const isSuitable = !shortcomingOf(link.runtime, link.protocol.oldestVersion);
      if (!isSuitable || !(await link.call("has_our_main"))) {
        throw new InstallError("The game is not on this board. Press Install to put it there.");
      }
    });
  }

  /** @param {import("../manifest.js").BoardFile} file */
  async addPack(file) {
    const link = await this.#stopGame();
    await this.#whileStopped(link, () => addPack(link, this.#dialogue, file));
  }

  /** @param {string} name */
  async removePack(name) {
    const link = await this.#stopGame();
    await this.#whileStopped(link, () => removePack(link, name));
  }

  /** @param {string} name */
  async choosePack(name) {
    this.pack = await this.#runningGame().setting("pack", name);
  }

  /** @param {string} moment as a datetime-local field holds it */
  setClock(moment) {
    return this.#runningGame().setClock(moment);
  }

  /** The game runs on, for the board's own buttons. */
  async close() {
    this.#leaveGame();
    await this.#port.release();
  }

  #runningGame() {
    if (!this.game) {
      throw new LineLostError();
    }
    return this.game;
  }

  #leaveGame() {
    this.game?.unwatch();
    this.game = undefined;
  }

  async #stopGame() {
    this.#leaveGame();
    const link = await findMicroPython(this.#port, this.#dialogue, this.#manifest);
    if (!link) {
      throw new InstallError(
        "MicroPython does not answer on that port. On a new board, press Install.",
      );
    }
    return link;
  }

  /**
   * Does `work`, and takes up the game again. It tries that after a refusal too.
   * @param {BoardLink} link
   * @param {() => Promise<void>} work
   */
  async #whileStopped(link, work) {
    const hadGame = this.inventory.sizes.size > 0;
    try {
      await link.restartingAfter(async () => {
        await work();
        this.inventory = await takeInventory(link);
      });
    } catch (error) {
      if (hadGame && !(error instanceof LineLostError)) {
        await this.#joinGame(link).catch(() => {}); // the first fault is the one to tell of
      }
      throw error;
    }
    return this.#dialogue.progress("Starting the game", () => this.#joinGame(link));
  }

  /** @param {BoardLink} link */
  async #joinGame({ line }) {
    const game = await GameConsole.greet(line);
    this.#terminal.clear();
    this.pack = await game.setting("pack");
    const hasDate = (await game.setting("date")) !== "unknown";
    game.watch((text) => this.#terminal.show(text));
    if (!hasDate || !this.#hasSetClock) {
      await game.setClock();
    }
    this.#hasSetClock = true;
    this.game = game;
    return game;
  }
}
