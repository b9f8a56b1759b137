/** The rules, the look, the language and the save. */

import { make } from "../../common/elements.js";
import { labelled, select, toggle } from "../controls.js";
import { GAME_NAMES, MODE_NAMES } from "../heading.js";
import { showSheet } from "../sheet.js";
import { site } from "../site.js";
import { preferences } from "../storage.js";
import { toast } from "../toast.js";
import { saveParts } from "./save_file.js";

/** @import { Page } from "../page.js" */
/** @import { Setting } from "../types.js" */

const LOOK_NAMES = { auto: "value.auto", light: "web.look-light", dark: "web.look-dark" };

/** @param {Page} page */
export function showSettings(page) {
  const { say, engine } = page;
  const { settings } = page.view;

  /**
   * @param {Setting} name
   * @param {string} value
   */
  async function change(name, value) {
    const isAtOnce = engine.ask("change", name, value);
    page.refresh();
    if (name === "language") {
      const { name: title, file } = site.languages[page.view.wantedLanguage];
      const hasCome = await page.downloads.load(file);
      page.refresh();
      if (!hasCome) {
        toast(say("web.no-pack", { title }));
      } else if (document.getElementById("language")) {
        showSettings(page);
      }
    } else if (!isAtOnce) {
      toast(say("option.later"));
    }
  }
  /**
   * @param {Setting} name
   * @param {string[][]} choices
   */
  const listFor = (name, choices) =>
    select(name, choices, settings[name], (to) => change(name, to));
  /** @param {Setting} name */
  const switchFor = (name) =>
    toggle(name, settings[name] === "on", (isOn) => change(name, isOn ? "on" : "off"));
  /** @param {Record<string, string>} names */
  const named = (names) => Object.entries(names).map(([value, key]) => [value, say(key)]);

  const auto = ["auto", say("value.auto")];
  const { mostTries: length, modes } = engine.ask("choices");
  const mode = listFor("mode", named(MODE_NAMES));
  const game = say(GAME_NAMES[page.view.place.game ?? "classic"]);
  mode.disabled = modes.length === 1;
  mode.value = mode.disabled ? modes[0] : mode.value;
  const modeHelp = mode.disabled ? say("game.no-modes", { game }) : say("web.mode-help");
  const tries = Array.from({ length }, (_, index) => [`${index + 1}`, `${index + 1}`]);
  const look = document.documentElement.dataset.look || "auto";
  const languages = [
    auto,
    ...Object.entries(site.languages).map(([code, { name }]) => [code, name]),
  ];
  showSheet(
    say("menu.settings"),
    make(
      "div",
      {},
      labelled(say("option.mode"), mode, modeHelp),
      labelled(say("option.tries"), listFor("tries", [auto, ...tries])),
      labelled(say("option.check"), switchFor("check"), say("web.check-help")),
      labelled(say("web.look"), select("look", named(LOOK_NAMES), look, changeLook)),
      labelled(say("web.contrast"), switchFor("contrast")),
      labelled(say("option.language"), listFor("language", languages)),
    ),
    make("h3", {}, say("web.save")),
    ...saveParts(page),
  );
}

/** @param {string} look */
function changeLook(look) {
  document.documentElement.dataset.look = look;
  preferences.set("look", look);
}
