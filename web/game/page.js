/** Passes what the player does to the engine, and shows what it answers. */

import { find } from "../common/elements.js";
import { addressOf, addressOfRound } from "./address.js";
import { showRefusal } from "./engine.js";
import { Grid } from "./grid.js";
import { seriesName, showHeading, translateLabels } from "./heading.js";
import { showPlace } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { showOffers } from "./offers.js";
import { keepForOffline, reloadIfRepublished } from "./offline.js";
import { showOutcome } from "./result.js";
import { closeSheet } from "./sheet.js";
import { legend } from "./sheets/help.js";
import { isSameSeries, packAt, site } from "./site.js";
import { askToPersist, tabNotes } from "./storage.js";
import { spokenTry } from "./tiles.js";
import { clearToast, speak, toast } from "./toast.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Place, Requests, SiteFile, View } from "./types.js" */

const element = find("page", HTMLElement);

export class Page {
  /** @type {Promise<unknown>} settled when the place that was chosen last has loaded, or failed to */
  opening = Promise.resolve();
  #grid;
  #keyboard;
  /** @type {Place | undefined} */
  #awaited;
  #filesKept = 0;
  /** @type {Promise<unknown>} */
  #revealed = Promise.resolve();

  /**
   * @param {Engine} engine with a round open
   * @param {Downloads} downloads
   */
  constructor(engine, downloads) {
    this.engine = engine;
    this.downloads = downloads;
    this.say = engine.say;
    this.#grid = new Grid(this.say);
    this.#keyboard = new Keyboard(this, this.say);
    const [row, letters] = tabNotes.get("typed").split("\n");
    if (row === rowInPlay(engine.ask("view"))) {
      engine.ask("put", JSON.parse(letters));
    }
    this.view = engine.ask("view");
    this.#show(this.view, undefined);
  }

  get pack() {
    return packAt(this.view.place);
  }

  /** The place that was chosen last. Its files may still be on their way. */
  get place() {
    return this.#awaited ?? this.view.place;
  }

  get isLoading() {
    return Boolean(this.#awaited);
  }

  get isPlaying() {
    return element.dataset.state === "playing";
  }

  /**
   * Loads the place's files first, if need be. Any later choice takes its place.
   * @param {Place} place
   * @param {"random_round" | "replay"} [command] what to do there
   * @returns {Promise<boolean>} whether it was opened
   */
  open(place, command) {
    const opening = this.#open({ ...place }, command);
    this.opening = opening;
    return opening;
  }

  /**
   * As `open`, and brings the player back to the grid.
   * @param {Place} place
   * @param {"random_round" | "replay"} [command]
   */
  go(place, command) {
    this.open(place, command);
    closeSheet();
  }

  /**
   * A command that brings the player back to the grid, and to the pack that is in play.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} given
   */
  play(name, ...given) {
    this.#awaited = undefined;
    this.command(name, ...given);
    closeSheet();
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
      showRefusal(error);
      return false;
    } finally {
      this.refresh();
    }
  }

  /** @param {string} text */
  type(text) {
    for (const character of text.normalize()) {
      this.#edit("type", character);
    }
  }

  /** @param {number} letter */
  press(letter) {
    this.#edit("press", letter);
  }

  erase() {
    this.#edit("erase");
  }

  enter() {
    if (this.isPlaying && !this.command("enter")) {
      this.#grid.refuse();
    }
  }

  refresh() {
    const before = this.view;
    this.view = this.engine.ask("view");
    this.#show(this.view, before);
  }

  /**
   * @param {Place} place
   * @param {"random_round" | "replay"} [command]
   */
  async #open(place, command) {
    if (!this.downloads.hasAllFor(place)) {
      this.#awaited = place;
      this.refresh();
      await this.downloads.loadFor(place);
      if (this.#awaited !== place) {
        return false;
      }
    }
    this.#awaited = undefined;
    if (!this.downloads.hasAllFor(place)) {
      toast(this.say("web.no-pack", { title: seriesName(place, this.say) }));
      this.refresh();
      reloadIfRepublished();
      return false;
    }
    if (!command) {
      return this.command("open", place);
    }
    if (command === "replay" || !isSameSeries(place, this.view.place)) {
      this.engine.ask("open", place);
    }
    return this.command(command);
  }

  /**
   * Only the row is drawn again, which keeps typing quick on a slow phone.
   * @template {"type" | "press" | "erase"} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} given
   */
  #edit(name, ...given) {
    if (!this.isPlaying) {
      return;
    }
    const before = this.view.typed.join(" ");
    try {
      this.engine.ask(name, ...given);
    } catch (error) {
      showRefusal(error);
    }
    this.view = { ...this.view, ...this.engine.ask("typing") };
    this.#showTyping(this.view);
    if (this.view.typed.join(" ") !== before) {
      speak(this.view.typed.join(" ") || this.say("web.backspace"));
    }
  }

  /** @param {View} view */
  #showTyping(view) {
    this.#grid.show(view);
    tabNotes.set("typed", `${rowInPlay(view)}\n${JSON.stringify(view.letters)}`);
  }

  /**
   * @param {View} view
   * @param {View | undefined} before
   */
  #show(view, before) {
    if (view.language !== before?.language || view.place.pack !== before.place.pack) {
      translateLabels(view.language, this.say);
      find("legend", HTMLElement).replaceChildren(...legend(this.pack, this.say));
    }
    document.documentElement.dataset.contrast = view.settings.contrast;
    element.dataset.state = this.#awaited ? "loading" : view.state;
    element.dataset.words = String(view.grids.length);
    find("open-hints", HTMLButtonElement).disabled = !this.isPlaying;
    showHeading(view, this.say);
    this.#showTyping(view);
    this.#keyboard.show(this.pack, view);
    showPlace(this.place, this.#awaited ? addressOf(this.#awaited) : addressOfRound(view));
    if (JSON.stringify(view.place) !== JSON.stringify(before?.place)) {
      this.#begin(view);
    } else if (before && view.used > before.used) {
      clearToast();
      this.#revealed = this.#grid.reveal(view);
      speak(spokenTry(view, view.used - 1, this.say));
      askToPersist();
    }
    const finish = () => {
      showOutcome(this);
      showOffers(this);
    };
    if (view.result) {
      this.#revealed.then(finish);
    } else {
      finish();
    }
    this.#fetchWhatIsWanted(view);
  }

  /** @param {View} view */
  #begin(view) {
    const { language, rightToLeft, title } = this.pack;
    const isNewcomer = !view.place.game && !this.engine.ask("stats").played;
    this.#revealed = Promise.resolve();
    find("grid", HTMLElement).dir = rightToLeft ? "rtl" : "ltr";
    find("clue", HTMLElement).lang = language;
    find("legend", HTMLElement).hidden = !isNewcomer;
    const name = find("round-name", HTMLElement).textContent;
    speak([name, title, view.emoji, view.clue].filter(Boolean).join(". "));
  }

  /** @param {View} view */
  #fetchWhatIsWanted({ wantedLanguage, result }) {
    const { downloads } = this;
    /** @type {(SiteFile | null)[]} */
    const wanted = [site.languages[wantedLanguage].file, result && this.pack.meanings];
    for (const file of wanted) {
      if (file && !downloads.loaded.has(file)) {
        downloads.load(file).then((hasCome) => hasCome && this.refresh());
      }
    }
    if (this.#filesKept < downloads.loaded.size) {
      this.#filesKept = downloads.loaded.size;
      keepForOffline(downloads.loaded);
    }
  }
}

/**
 * Names the row that typed letters belong to.
 * @param {View} view
 */
function rowInPlay({ place, used }) {
  return `${packAt(place).file.url} ${JSON.stringify(place, Object.keys(place).sort())} ${used}`;
}
