/** The chosen board's screen and controls, or its console, run by the firmware itself. */

import { find } from "../../shared/elements.js";
import { download, writeFile } from "../../shared/python.js";
import { configFor } from "../jobs/update.js";
import { localNow } from "../link/game_console.js";
import { addressOf, CONFIG, encodeConfig } from "../manifest.js";
import { thePython } from "../python/start.js";
import { Terminal } from "./terminal.js";

/**
 * @typedef {object} Firmware a Preview of python/preview.py
 * @property {(milliseconds: number) => void} run
 * @property {() => boolean} is_busy
 * @property {() => number} new_picture
 * @property {(line: string) => void} enter
 * @property {(button: string) => void} push
 * @property {(button: string) => void} release
 *
 * @typedef {object} PreviewModule
 * @property {() => void} clear
 * @property {(write: (text: string) => void, date: string) => Firmware} start
 */

const TALL_PANEL = 240; // pixels; a taller one is enlarged less
const TICK_MS = 20;
// Then the board's time stands still, which saves work and keeps its screen from going dark.
const RUNS_ON_FOR_MS = 5000;

export class Preview {
  #manifest;
  #frame = find("preview", HTMLElement);
  #canvas = find("screen", HTMLCanvasElement);
  #terminal = new Terminal(find("preview-console", HTMLElement), "The preview's console");
  /** @type {{firmware: Firmware, memory: {HEAPU8: Uint8Array}} | undefined} */
  #running;
  /** @type {import("../jobs/install.js").Request | undefined} */
  #wanted;
  /** @type {Set<string>} */
  #held = new Set();
  #ticksLeft = 0;

  /** @param {import("../manifest.js").Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
    this.#terminal.onEnter = (line) => this.#act((firmware) => firmware.enter(line));
    for (const control of find("buttons", HTMLElement).querySelectorAll("button")) {
      this.#wire(control, control.value.split(" "));
    }
  }

  /** @param {import("../jobs/install.js").Request} request */
  async show(request) {
    if (!request.packs.length) {
      return;
    }
    this.#wanted = request;
    this.#frame.dataset.preview = "loading";
    try {
      await this.#start(request);
    } catch (error) {
      console.error(error);
      this.#frame.dataset.preview = "failed";
    }
  }

  /** @param {import("../jobs/install.js").Request} request */
  async #start(request) {
    const packs = request.packs.map((pack) => pack.file);
    const files = [...request.board.files, ...packs].filter(({ path }) => !isCode(path));
    const [python, ...contents] = await Promise.all([
      thePython(this.#manifest),
      ...files.map((file) => download(addressOf(file))),
    ]);
    if (request !== this.#wanted) {
      return;
    }
    this.#running = undefined;
    /** @type {PreviewModule} */
    const module = python.pyimport("preview");
    module.clear();
    for (const [at, { path }] of files.entries()) {
      writeFile(python, path, contents[at]);
    }
    const config = configFor(request);
    writeFile(python, CONFIG, encodeConfig(config));

    this.#layOut(config);
    const today = localNow().split("T")[0];
    const firmware = module.start((text) => this.#terminal.show(text), today);
    this.#running = { firmware, memory: python._module };
    this.#act(() => {});
  }

  /** @param {import("../manifest.js").Config} config */
  #layOut({ panel, buttons }) {
    this.#terminal.clear();
    find("preview-console", HTMLElement).hidden = Boolean(panel);
    find("handheld", HTMLElement).hidden = !panel;
    find("buttons", HTMLElement).hidden = !buttons;
    if (panel) {
      Object.assign(this.#canvas, { width: panel.width, height: panel.height });
      this.#canvas.style.setProperty("--columns", panel.width);
      this.#canvas.style.setProperty("--zoom", panel.height > TALL_PANEL ? "1.5" : "2");
    }
  }

  /**
   * A button stays down for as long as its control does, so that holding it works as on a board.
   * @param {HTMLButtonElement} control
   * @param {string[]} buttons
   */
  #wire(control, buttons) {
    const push = () => {
      for (const button of buttons.filter((button) => !this.#held.has(button))) {
        this.#held.add(button);
        this.#act((firmware) => firmware.push(button));
      }
    };
    const release = () => {
      for (const button of buttons.filter((button) => this.#held.delete(button))) {
        this.#act((firmware) => firmware.release(button));
      }
    };
    control.onpointerdown = push;
    control.onpointerup = control.onpointerleave = release;
    control.onclick = (event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard) {
        push();
        release();
      }
    };
  }

  /** @param {(firmware: Firmware) => void} action */
  #act(action) {
    if (!this.#running) {
      return;
    }
    action(this.#running.firmware);
    if (this.#ticksLeft <= 0) {
      setTimeout(() => this.#tick());
    }
    this.#ticksLeft = RUNS_ON_FOR_MS / TICK_MS;
  }

  #tick() {
    if (!this.#running) {
      this.#ticksLeft = 0;
      return;
    }
    const { firmware, memory } = this.#running;
    firmware.run(TICK_MS);
    const address = firmware.new_picture();
    if (address) {
      this.#paint(new DataView(memory.HEAPU8.buffer, address));
    }
    const isBusy = firmware.is_busy();
    if (!isBusy) {
      this.#frame.dataset.preview = "running";
    }
    if (isBusy || this.#held.size || --this.#ticksLeft > 0) {
      setTimeout(() => this.#tick(), isBusy ? 0 : TICK_MS);
    }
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
