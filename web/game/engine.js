/** The firmware's game, behind wordchip_page/bridge.py. No rule is written on this side. */

import { usualLanguage } from "./downloads.js";
import { site } from "./site.js";
import { Save } from "./storage.js";
import { toast } from "./toast.js";

/** @import { MicroPython } from "../vendor/micropython.js" */
/** @import { Downloads } from "./downloads.js" */
/** @import { Requests, Say } from "./types.js" */

const SLICE_MS = 8;

/** A request that changed nothing. Its message is for the player. */
class Refusal extends Error {}

/** @param {unknown} error anything but a Refusal is thrown on */
export function showRefusal(error) {
  if (!(error instanceof Refusal)) {
    throw error;
  }
  toast(error.message);
}

export class Engine {
  save = new Save();
  #answer;
  #isOpen = false;
  #workNumber = 0;

  /**
   * @param {Promise<MicroPython>} python
   * @param {Downloads} downloads
   */
  static async start(python, downloads) {
    if (!(await downloads.load(site.python))) {
      throw new Error("the game's code could not be loaded");
    }
    return new Engine(await python);
  }

  /** @param {MicroPython} python */
  constructor(python) {
    const wantsContrast = matchMedia("(prefers-contrast: more)").matches;
    const preferences = {
      defaults: { contrast: wantsContrast ? "on" : "off" },
      usual_language: usualLanguage,
      languages: Object.keys(site.languages),
    };
    /** @type {{Bridge(preferences: string): {answer(request: string): string}}} */
    const bridge = python.pyimport("wordchip_page.bridge");
    this.#answer = bridge.Bridge(JSON.stringify(preferences)).answer;
  }

  /**
   * Throws Refusal. It starts from the newest save, so that no tab undoes another's move.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} given
   * @returns {ReturnType<Requests[Name]>}
   */
  ask(name, ...given) {
    if (this.save.takeNewer() && this.#isOpen) {
      this.#send("catch_up", []);
    }
    const { value, refusal, save } = this.#send(name, given);
    this.#isOpen = true;
    if (save !== undefined) {
      this.#keep(save);
    }
    if (refusal) {
      throw new Refusal(refusal);
    }
    return value;
  }

  /** @type {Say} */
  say = (key, values = {}) => this.#send("say", [key, values]).value;

  /** @param {string} text which `check_save` has passed */
  replaceSave(text) {
    this.#keep(text);
    this.ask("catch_up");
  }

  /**
   * Long work, with pauses in which the page takes input and draws.
   * @param {"start_suggestion" | "start_review"} name
   */
  async *work(name) {
    const number = ++this.#workNumber;
    this.ask(name);
    let pausedAt = performance.now();
    while (number === this.#workNumber) {
      const part = this.ask("work");
      if (part === null) {
        return;
      }
      yield part;
      if (performance.now() - pausedAt > SLICE_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        pausedAt = performance.now();
      }
    }
  }

  /** @param {string} text */
  #keep(text) {
    const cause = this.save.keep(text);
    if (cause) {
      toast(this.say("save.failed", { cause: this.say(cause) }), { isNotice: true });
    }
  }

  /**
   * @param {keyof Requests} name
   * @param {unknown[]} given
   */
  #send(name, given) {
    const now = new Date();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    const time = [...date, now.getHours(), now.getMinutes()];
    const save = !this.#isOpen || name === "catch_up" ? this.save.text : undefined;
    const reply = JSON.parse(this.#answer(JSON.stringify({ name, arguments: given, time, save })));
    if (reply.damaged) {
      this.save.keepDamaged(reply.damaged);
    }
    for (const notice of reply.notices) {
      toast(notice, { isNotice: true });
    }
    return reply;
  }
}
