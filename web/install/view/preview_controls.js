/** Passes the visitor's clicks and keys to the preview, as the chosen board's own input. */

import { find, make } from "../../common/elements.js";

/** @typedef {import("./preview.js").Firmware} Firmware */
/** @typedef {(action: (firmware: Firmware) => void) => void} Act */

/** @type {Record<string, string | undefined>} */
const BUTTONS_BY_KEY = { ArrowLeft: "left", ArrowDown: "both", ArrowRight: "right" };

/** The keys that do more than type their character. Arrows are printed on punctuation keys. */
const SPECIAL_KEYS = [
  { character: "`", name: "Escape", legend: "esc" },
  { character: "\b", name: "Backspace", legend: "del" },
  { character: "\t", name: "Tab", legend: "tab" },
  { character: "\n", name: "Enter", legend: "ok" },
  { character: ";", name: "ArrowUp", legend: "↑" },
  { character: ",", name: "ArrowLeft", legend: "←" },
  { character: ".", name: "ArrowDown", legend: "↓" },
  { character: "/", name: "ArrowRight", legend: "→" },
];

/**
 * Sets the controls up for a board, in place of the last one's. Returns how to use them.
 * @param {import("../manifest.js").Config} config
 * @param {Firmware} firmware
 * @param {Act} act
 */
export function wireControls(config, firmware, act) {
  const screen = find("screen", HTMLCanvasElement);
  const controls = find("controls", HTMLElement);
  screen.onkeydown = screen.onkeyup = screen.onblur = null;
  screen.onpointerdown = screen.onlostpointercapture = null;
  controls.replaceChildren();
  if (config.buttons) {
    controls.append(twoButtons(screen, act));
    return "Press its buttons, or click the screen and use the arrow keys: down is both.";
  }
  if (config.keyboard) {
    controls.append(...keyboard(screen, JSON.parse(firmware.key_rows()), act));
    return "Press its keys, or click the screen and type.";
  }
  if (config.touch) {
    touchScreen(screen, act);
    return "Click the screen to touch it.";
  }
  return "Type a guess.";
}

/**
 * A button stays down for as long as its control does, so that holding it works as on a board.
 * @param {HTMLCanvasElement} screen
 * @param {Act} act
 */
function twoButtons(screen, act) {
  let held = "";
  const hold = (/** @type {string} */ name) => {
    if (name !== held) {
      held = name;
      const isBoth = name === "both";
      act((it) => it.hold_buttons(isBoth || name === "left", isBoth || name === "right"));
    }
  };
  screen.onkeydown = (event) => {
    const name = BUTTONS_BY_KEY[event.key];
    if (name) {
      event.preventDefault();
      hold(name);
    }
  };
  screen.onkeyup = screen.onblur = () => hold("");

  const buttons = ["left", "both", "right"].map((name) => {
    const button = make("button", {}, name[0].toUpperCase() + name.slice(1));
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      screen.blur();
      hold(name);
    };
    button.onlostpointercapture = () => hold("");
    button.onclick = (event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard) {
        hold(name);
        hold("");
      }
    };
    return button;
  });
  return make("div", {}, ...buttons);
}

/**
 * @param {HTMLCanvasElement} screen
 * @param {string[]} rows the character of each key
 * @param {Act} act
 */
function keyboard(screen, rows, act) {
  const characters = [...rows.join("")];
  screen.onkeydown = (event) => {
    if (event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) {
      return; // these are the browser's
    }
    const special = SPECIAL_KEYS.find(({ name }) => name === event.key)?.character;
    const byPlace = event.code.replace(/^Key/, ""); // for a layout that has no Latin letters
    const choices = [special, event.key.toLowerCase(), byPlace.toLowerCase()];
    const key = choices.find((choice) => choice && characters.includes(choice));
    if (key) {
      event.preventDefault();
      act((firmware) => firmware.strike(key));
    }
  };

  const button = (/** @type {string} */ key) => {
    const special = SPECIAL_KEYS.find(({ character }) => character === key);
    if (!special && /[\p{Cc} ]/u.test(key)) {
      return make("span"); // a modifier, which the game does not use
    }
    const onclick = () => {
      screen.focus();
      act((firmware) => firmware.strike(key));
    };
    return make("button", { onclick, tabIndex: key === "\t" ? 0 : -1 }, special?.legend ?? key);
  };
  return rows.map((row) => make("div", { className: "keys" }, ...[...row].map(button)));
}

/**
 * @param {HTMLCanvasElement} screen
 * @param {Act} act
 */
function touchScreen(screen, act) {
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    const x = Math.floor((event.offsetX * screen.width) / screen.clientWidth);
    const y = Math.floor((event.offsetY * screen.height) / screen.clientHeight);
    act((firmware) => firmware.touch(x, y));
  };
  screen.onlostpointercapture = () => act((firmware) => firmware.lift());
}
