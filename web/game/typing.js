/**
 * A real keyboard. An unseen field holds the focus, since dead keys and input methods compose only
 * in a field, and a screen reader passes letters on only to one.
 */

import { find } from "../common/elements.js";

/** @typedef {{type(text: string): void, enter(): void, erase(): void}} TypingActions */

const LONGEST_PASTE = 200; // characters

const field = find("typing", HTMLInputElement);

/** After a round, the result has the focus instead. */
export function focusTyping() {
  if (field.hidden) {
    find("result", HTMLElement).focus({ preventScroll: true });
  } else if (
    matchMedia("(any-pointer: fine)").matches ||
    document.activeElement !== document.body
  ) {
    field.focus({ preventScroll: true });
  }
}

/** @param {TypingActions} actions */
export function listenToTyping(actions) {
  function takeField() {
    const text = field.value;
    field.value = "";
    actions.type(text.slice(0, LONGEST_PASTE));
  }
  field.addEventListener("compositionend", takeField);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) {
      takeField();
    }
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (document.querySelector("dialog[open]") || event.isComposing || isShortcut(event)) {
      return;
    }
    if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) {
      return;
    }
    const isCharacter = [...key].length === 1;
    if (isCharacter || ["Backspace", "Dead", "Process"].includes(key)) {
      field.focus({ preventScroll: true }); // so that Enter does not press a button
    }
    if (isCharacter) {
      actions.type(key);
    } else if (key === "Backspace") {
      actions.erase();
    } else if (key === "Enter" && !event.repeat) {
      actions.enter();
    } else {
      return;
    }
    event.preventDefault();
  });

  // A click leaves the focus where it is, for the same reason.
  find("page", HTMLElement).addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, #room, #keyboard")) {
      event.preventDefault();
    }
  });
}

/**
 * AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option key both type letters.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, ctrlKey, altKey, metaKey }) {
  const typesLetter = altKey && (key === "Dead" || /^\P{ASCII}$/u.test(key));
  return metaKey || ((ctrlKey || altKey) && !typesLetter);
}
