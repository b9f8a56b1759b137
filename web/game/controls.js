/** Small parts that the page and its sheets are made of. */

import { make } from "../common/elements.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name of a symbol in index.html */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#icon-${name}`);
  picture.append(use);
  picture.ariaHidden = "true";
  return picture;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{picture?: string, isPrimary?: boolean}} [options]
 */
export function button(label, onclick, { picture, isPrimary } = {}) {
  const face = [...(picture ? [icon(picture)] : []), make("span", {}, label)];
  const className = isPrimary ? "primary" : "";
  return make("button", { type: "button", className, onclick }, ...face);
}

/**
 * A small sign for how a day or a word ended. It is beside text that says the same.
 * @param {string} state
 */
export function stateMark(state) {
  const picture = { won: "tick", lost: "close", begun: "dots" }[state];
  const mark = make("span", { className: "state" }, picture ? icon(picture) : "");
  mark.dataset.is = state;
  return mark;
}

/** @param {HTMLElement[]} all */
export function buttons(...all) {
  return make("div", { className: "buttons" }, ...all);
}

/** @param {string} text */
export function aside(text) {
  return make("p", { className: "aside" }, text);
}

/**
 * A label with its control beside it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  const line = make("label", {}, make("span", {}, label), control);
  return make("div", { className: "labelled" }, line, ...(help ? [aside(help)] : []));
}

/**
 * @param {string} id
 * @param {string[][]} choices each a value and its name
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function select(id, choices, value, onChange) {
  const options = choices.map(([each, name]) => make("option", { value: each }, name));
  const element = make("select", { id }, ...options);
  element.value = value;
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/**
 * @param {string} id
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} onChange
 */
export function toggle(id, checked, onChange) {
  const element = make("input", { id, type: "checkbox", role: "switch", checked });
  element.addEventListener("change", () => onChange(element.checked));
  return element;
}
