/** Passes what the player does to the engine, and shows what it answers. */

import { find, make } from "../common/elements.js";
import { download } from "../common/python.js";
import { showInAddress } from "./address.js";
import { tellOf } from "./engine.js";
import { Grid } from "./grid.js";
import { showHeading, translateLabels } from "./heading.js";
import { Keyboard } from "./keyboard.js";
import { keepForOffline } from "./offline.js";
import { resultParts } from "./result.js";
import { closeSheet } from "./sheet.js";
import { legend } from "./sheets/help.js";
import { findPack, requestFor, site } from "./site.js";
import { spokenRow } from "./tiles.js";
import { clearToast, speak, toast } from "./toast.js";
import { focusTyping } from "./typing.js";

/** @import { Engine } from "./engine.js" */
/** @import { Place, Requests, SitePack, View } from "./types.js" */

const root = document.documentElement;
const element = find("page", HTMLElement);
const resultPanel = find("result", HTMLElement);

export class Page {
  #grid;
  #keyboard;
  #loaded = new Set();
  #openings = 0;
  /** @type {Promise<unknown>} */
  #revealed = Promise.resolve();
  #resultShown = "";

  /**
   * @param {Engine} engine with a round of `pack` open
   * @param {SitePack} pack
   */
  constructor(engine, pack) {
    this.engine = engine;
    this.say = engine.say;
    this.#grid = new Grid(this.say);
    this.#keyboard = new Keyboard(this, this.say);
    this.#loaded.add(pack);
    this.view = engine.ask("view");
    this.#show(this.view, undefined);
  }

  get pack() {
    return findPack(this.view.place.pack) ?? site.packs[0];
  }

  get #isPlaying() {
    return element.dataset.state === "playing";
  }

  /**
   * Loads the place's pack first, if need be. False if that failed.
   * @param {Place} place
   */
  async open(place) {
    const pack = findPack(place.pack) ?? this.pack;
    const opening = ++this.#openings;
    element.dataset.state = this.view.state;
    if (!this.#loaded.has(pack)) {
      element.dataset.state = "loading";
      const data = await download(requestFor(pack)).catch(() => undefined);
      if (opening !== this.#openings) {
        return false;
      }
      element.dataset.state = this.view.state;
      if (!data) {
        toast(this.say("web.no-pack", { title: pack.title }));
        return false;
      }
      this.engine.addPack(pack, data);
      this.#loaded.add(pack);
      keepForOffline(pack);
    }
    return this.command("open", place);
  }

  /**
   * False if it was refused; the player has then been told why.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} given
   */
  command(name, ...given) {
    try {
      this.engine.ask(name, ...given);
      return true;
    } catch (error) {
      tellOf(error);
      return false;
    } finally {
      this.refresh();
    }
  }

  /**
   * A command that brings the player back to the grid.
   * @param {"random_round" | "next_round" | "hint" | "give_up"} name
   */
  play(name) {
    closeSheet();
    this.command(name);
    focusTyping();
  }

  /** @param {string} text */
  type(text) {
    for (const character of text.normalize()) {
      this.#edit(() => this.command("type", character));
    }
  }

  /** @param {number} letter */
  press(letter) {
    this.#edit(() => this.command("press", letter));
  }

  erase() {
    this.#edit(() => this.command("erase"));
  }

  enter() {
    if (this.#isPlaying && !this.command("enter")) {
      this.#grid.refuse();
    }
  }

  refresh() {
    const before = this.view;
    this.view = this.engine.ask("view");
    this.#show(this.view, before);
  }

  /** @param {() => unknown} change */
  #edit(change) {
    const before = this.view.typed.join(" ");
    if (this.#isPlaying && change() && this.view.typed.join(" ") !== before) {
      speak(this.view.typed.join(" ") || this.say("web.backspace"));
    }
  }

  /**
   * @param {View} view
   * @param {View | undefined} before
   */
  #show(view, before) {
    const isSameRound = JSON.stringify(view.place) === JSON.stringify(before?.place);
    if (view.language !== before?.language || view.place.pack !== before.place.pack) {
      translateLabels(view.language, this.say);
      find("legend", HTMLElement).replaceChildren(...legend(this.pack, this.say));
    }
    root.dataset.contrast = view.settings.contrast;
    if (element.dataset.state !== "loading" || !isSameRound) {
      element.dataset.state = view.state;
    }
    showHeading(view, this.pack, this.say);
    this.#grid.show(view);
    this.#keyboard.show(this.pack, view);
    showInAddress(view);
    if (!isSameRound) {
      this.#begin(view);
    } else if (before && view.used > before.used) {
      const last = view.used - 1;
      clearToast();
      this.#revealed = this.#grid.reveal(last, view.state === "won");
      speak(spokenRow(view.grids[0].rows[last], last, view.clue, this.say));
    }
    if (view.result) {
      this.#revealed.then(() => this.#showOutcome());
    } else {
      this.#showOutcome();
    }
  }

  /** @param {View} view */
  #begin(view) {
    const { language, rightToLeft, title } = this.pack;
    this.#revealed = Promise.resolve();
    find("grid", HTMLElement).dir = rightToLeft ? "rtl" : "ltr";
    find("clue", HTMLElement).lang = language;
    find("legend", HTMLElement).hidden = this.engine.ask("stats").played > 0;
    speak([view.name, title, view.emoji, view.clue].filter(Boolean).join(". "));
  }

  /** The clue and the result, which wait for the last tile to turn. */
  #showOutcome() {
    const { emoji, clue, result, language, place } = this.view;
    const wanted = JSON.stringify([emoji, clue, result, language, place]);
    if (wanted === this.#resultShown) {
      return;
    }
    this.#resultShown = wanted;
    const parts = [
      emoji && make("span", { className: "emoji" }, emoji),
      clue && make("span", { dir: "auto" }, clue),
    ];
    find("clue", HTMLElement).replaceChildren(...parts.filter(Boolean));
    const hasEnded = result && resultPanel.hidden;
    resultPanel.hidden = !result;
    resultPanel.replaceChildren(...(result ? resultParts(this, result) : []));
    find("typing", HTMLElement).hidden = Boolean(result);
    if (hasEnded) {
      speak(`${this.say("web.word-was")} ${result.words.join(", ")}`);
      resultPanel.focus({ preventScroll: true });
    }
  }
}
