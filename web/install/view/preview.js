/** The chosen board's screen and controls, or its console, run by the firmware itself. */

import { find } from "../../common/elements.js";
import { download, writeFile } from "../../common/python.js";
import { localNow } from "../link/game_console.js";
import { addressOf } from "../manifest.js";
import { thePython } from "../python/interpreter.js";
import { wireControls } from "./preview_controls.js";
import { Terminal } from "./terminal.js";

/**
 * @typedef {object} Firmware a Preview of web/python/wordchip_installer/preview.py
 * @property {(milliseconds: number) => void} run
 * @property {() => boolean} is_busy
 * @property {() => number} new_picture
 * @property {(line: string) => void} enter
 * @property {(names: string) => void} hold_buttons
 * @property {(clicks: number) => void} turn
 * @property {(playNote: (hertz: number) => void) => void} listen
 * @property {(x: number, y: number) => void} touch
 * @property {() => void} lift
 * @property {() => string} key_rows
 * @property {(key: string) => void} strike
 *
 * @typedef {object} PreviewModule
 * @property {() => void} clear
 * @property {(write: (text: string) => void, date: string) => Firmware} start
 */

const TALL_PANEL = 240; // pixels; a taller one is enlarged less
const TICK_MS = 15;
const LONGEST_TICK_MS = 40; // on a slow computer, the board's time slows and no tap is missed
// Then the board's time stands still, which saves work and keeps its screen from going dark.
const RUNS_ON_FOR_MS = 6000;

export class Preview {
  #manifest;
  #frame = find("preview", HTMLElement);
  #canvas = find("screen", HTMLCanvasElement);
  #terminal = new Terminal(find("preview-console", HTMLElement), "The preview's console");
  /** @type {{firmware: Firmware, memory: {HEAPU8: Uint8Array}} | undefined} */
  #running;
  /** @type {import("./choices.js").Selection | undefined} */
  #wanted;
  #lastTick = 0;
  #millisecondsLeft = 0;

  /** @param {import("../manifest.js").Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
    this.#terminal.onEnter = (line) => this.#act((firmware) => firmware.enter(line));
  }

  /** @param {import("./choices.js").Selection} selection */
  async show(selection) {
    if (!selection.packs.length) {
      return;
    }
    this.#wanted = selection;
    this.#running = undefined;
    this.#frame.dataset.preview = "loading";
    try {
      await this.#start(selection);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {import("./choices.js").Selection} selection */
  async #start(selection) {
    const packs = selection.packs.map((pack) => pack.file);
    const files = [...selection.board.bundle.files, ...packs].filter(({ path }) => !isCode(path));
    const [python, ...contents] = await Promise.all([
      thePython(this.#manifest),
      ...files.map((file) => download(addressOf(file))),
    ]);
    if (selection !== this.#wanted) {
      return;
    }
    /** @type {PreviewModule} */
    const module = python.pyimport("wordchip_installer.preview");
    module.clear();
    for (const [at, { path }] of files.entries()) {
      writeFile(python, path, contents[at]);
    }
    const { board, language } = selection;
    const config = { ...board.bundle.config, pack: selection.packs[0].name, language };
    writeFile(python, "wordchip.json", new TextEncoder().encode(JSON.stringify(config)));

    this.#layOut(config);
    const today = localNow().split("T")[0];
    const firmware = module.start((text) => this.#terminal.show(text), today);
    this.#running = { firmware, memory: python._module };
    const hint = wireControls(config, firmware, (action) => this.#act(action));
    find("preview-hint", HTMLElement).textContent = `This is the board's own firmware. ${hint}`;
    this.#act(() => {});
    this.#frame.dataset.preview = "running";
  }

  /** @param {import("../manifest.js").Config} config */
  #layOut({ panel, buttons, encoder, keyboard, touch }) {
    this.#terminal.clear();
    find("preview-console", HTMLElement).hidden = Boolean(buttons ?? encoder ?? keyboard ?? touch);
    find("handheld", HTMLElement).hidden = !panel;
    if (panel) {
      Object.assign(this.#canvas, { width: panel.width, height: panel.height });
      this.#canvas.style.setProperty("--columns", panel.width);
      this.#canvas.style.setProperty("--zoom", panel.height > TALL_PANEL ? "1.5" : "2");
    }
  }

  /** @param {(firmware: Firmware) => void} action */
  #act(action) {
    if (!this.#running) {
      return;
    }
    action(this.#running.firmware);
    this.#frame.ariaBusy = "true";
    if (this.#millisecondsLeft <= 0) {
      setTimeout(() => this.#tick());
    }
    this.#millisecondsLeft = RUNS_ON_FOR_MS;
  }

  #tick() {
    if (!this.#running) {
      this.#millisecondsLeft = 0;
      return;
    }
    const { firmware, memory } = this.#running;
    const now = Math.round(performance.now());
    const passed = Math.min(now - this.#lastTick, LONGEST_TICK_MS);
    this.#lastTick = now;
    try {
      firmware.run(passed);
    } catch (error) {
      this.#millisecondsLeft = 0;
      this.#fail(error);
      return;
    }
    const address = firmware.new_picture();
    if (address) {
      this.#paint(new DataView(memory.HEAPU8.buffer, address));
    }
    const isBusy = firmware.is_busy();
    if (!isBusy) {
      this.#frame.ariaBusy = "false";
      this.#millisecondsLeft -= passed;
    }
    if (this.#millisecondsLeft > 0) {
      setTimeout(() => this.#tick(), isBusy ? 0 : TICK_MS);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.#running = undefined;
    this.#frame.dataset.preview = "failed";
    this.#frame.ariaBusy = "false";
  }

  /** @param {DataView} pixels big-endian RGB565 */
  #paint(pixels) {
    const picture = new ImageData(this.#canvas.width, this.#canvas.height);
    const { data } = picture;
    for (let at = 0; at < data.length; at += 4) {
      const color = pixels.getUint16(at / 2);
      data[at] = Math.floor(((color >> 11) * 255) / 31);
      data[at + 1] = Math.floor((((color >> 5) & 63) * 255) / 63);
      data[at + 2] = Math.floor(((color & 31) * 255) / 31);
      data[at + 3] = 255;
    }
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }
}

/**
 * The page runs the firmware from its source, and takes only a bundle's fonts and messages.
 * @param {string} path
 */
function isCode(path) {
  return /\.m?py$|\/code\.bin$/.test(path);
}
