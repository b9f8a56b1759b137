/** The one dialog. It rises from the bottom of a phone, and Escape or a click outside closes it. */

import { find, make } from "../common/elements.js";
import { button, buttons } from "./controls.js";
import { showSheetState } from "./history.js";
import { clearToast, toasts } from "./toast.js";
import { focusTyping } from "./typing.js";

const dialog = find("sheet", HTMLDialogElement);
const heading = find("sheet-title", HTMLElement);
const body = find("sheet-body", HTMLElement);

let isPressedOutside = false; // a drag that only ends outside selects text
dialog.addEventListener("pointerdown", (event) => {
  isPressedOutside = event.target === dialog;
});
dialog.addEventListener("click", (event) => {
  if (isPressedOutside && event.target === dialog) {
    closeSheet();
  }
});
dialog.addEventListener("cancel", (event) => {
  event.preventDefault(); // "close" comes later, and a key typed meanwhile would go astray
  closeSheet();
});
dialog.addEventListener("close", () => {
  if (!dialog.open && body.hasChildNodes()) {
    tidy();
  }
});
find("sheet-close", HTMLButtonElement).addEventListener("click", closeSheet);

/**
 * It replaces what the dialog holds. A control that is there again keeps the focus.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function showSheet(title, ...content) {
  const focused = dialog.open ? document.activeElement?.id : "";
  const scrolled = heading.textContent === title ? body.scrollTop : 0;
  heading.textContent = title;
  body.replaceChildren(...content);
  if (!dialog.open) {
    clearToast();
    dialog.append(toasts); // all that is outside a dialog lies under it, and is not read out
    dialog.showModal();
    showSheetState(true);
  }
  body.scrollTop = scrolled;
  (document.getElementById(focused ?? "") ?? heading).focus({ preventScroll: true });
}

/**
 * @param {string} action the title, and the label of the button that goes ahead
 * @param {string} question
 * @param {() => void} onYes
 * @param {import("./types.js").Say} say
 */
export function ask(action, question, onYes, say) {
  const yes = button(action, onYes, { isPrimary: true });
  const choices = buttons(button(say("web.cancel"), closeSheet), yes);
  showSheet(action, make("p", { className: "lead" }, question), choices);
}

export function isSheetOpen() {
  return dialog.open;
}

export function closeSheet() {
  dialog.close();
  tidy();
}

function tidy() {
  body.replaceChildren();
  if (toasts.parentElement === dialog) {
    document.body.append(toasts);
  }
  showSheetState(false);
  focusTyping(); // so that Enter plays the guess, and does not open the sheet again
}
