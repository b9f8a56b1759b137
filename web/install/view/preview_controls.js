/** Passes the visitor's clicks and keys to the preview, as the chosen board's own input. */

import { find, make } from "../../common/elements.js";

/** @typedef {import("./preview.js").Firmware} Firmware */
/** @typedef {(action: (firmware: Firmware) => void) => void} Act */

/**
 * @typedef {object} Control a button of the page, which holds the board's buttons or turns its knob
 * @property {string} label
 * @property {string} key the same on the visitor's keyboard
 * @property {string} [holds] their names in the board's file
 * @property {number} [turns] clicks, clockwise
 */

/** @type {Control[]} */
const TWO_BUTTONS = [
  { label: "Left", key: "ArrowLeft", holds: "left" },
  { label: "Both", key: "ArrowDown", holds: "left right" },
  { label: "Right", key: "ArrowRight", holds: "right" },
];
/** @type {Control} */
const THIRD_BUTTON = { label: "Back", key: "ArrowUp", holds: "back" };
/** @type {Control[]} */
const KNOB = [
  { label: "Turn left", key: "ArrowLeft", turns: -1 },
  { label: "Press", key: "ArrowDown", holds: "button" },
  { label: "Turn right", key: "ArrowRight", turns: 1 },
];
const LOUDNESS = 0.04;

/** @type {{pitch: AudioParam, loudness: AudioParam} | undefined} */
let speaker;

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
  playNote(0);
  if (config.buzzer) {
    firmware.listen(playNote);
  }
  if (config.encoder) {
    controls.append(buttons(screen, KNOB, act));
    return "Work its knob, or click the screen and use the arrow keys: down presses it.";
  }
  if (config.buttons) {
    const third = "back" in config.buttons ? [THIRD_BUTTON] : [];
    controls.append(buttons(screen, [...TWO_BUTTONS, ...third], act));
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
 * @param {Control[]} controls
 * @param {Act} act
 */
function buttons(screen, controls, act) {
  let held = "";
  const hold = (/** @type {string} */ names) => {
    if (names !== held) {
      held = names;
      act((firmware) => firmware.hold_buttons(names));
    }
  };
  const use = (/** @type {Control} */ { holds = "", turns }) =>
    turns ? act((firmware) => firmware.turn(turns)) : hold(holds);
  screen.onkeydown = (event) => {
    const control = controls.find(({ key }) => key === event.key);
    if (control) {
      event.preventDefault();
      use(control);
    }
  };
  screen.onkeyup = (event) => {
    if (controls.some(({ key, holds }) => holds && key === event.key)) {
      hold("");
    }
  };
  screen.onblur = () => hold("");

  const elements = controls.map((control) => {
    const button = make("button", {}, control.label);
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      screen.blur();
      use(control);
    };
    button.onlostpointercapture = () => hold("");
    button.onclick = (event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard) {
        use(control);
        hold("");
      }
    };
    return button;
  });
  return make("div", {}, ...elements);
}

/**
 * The browser's audio starts at the first note, which the visitor has turned on.
 * @param {number} hertz 0 for silence
 */
function playNote(hertz) {
  if (hertz && !speaker) {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const volume = new GainNode(audio);
    wave.connect(volume).connect(audio.destination);
    wave.start();
    speaker = { pitch: wave.frequency, loudness: volume.gain };
  }
  if (speaker) {
    speaker.pitch.value = hertz;
    speaker.loudness.value = hertz ? LOUDNESS : 0;
  }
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
