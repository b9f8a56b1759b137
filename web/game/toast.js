/** Short messages: over the page for everyone, or for screen readers alone. */

import { find, make } from "../common/elements.js";

const LEAST_MS = 1400;
const MS_PER_CHARACTER = 45;
const SPOKEN_KEPT = 12;

export const toasts = find("toasts", HTMLElement);
const spoken = find("spoken", HTMLElement);

/**
 * It stays long enough to be read.
 * @param {string} sentence
 * @param {{isNotice?: boolean}} [options] a notice stays longer, and no other message replaces it
 */
export function toast(sentence, { isNotice = false } = {}) {
  clearToast();
  const shown = make("p", { className: isNotice ? "notice" : "passing" });
  // A pattern such as __A__ is spaced out, or its blanks would run together.
  const parts = sentence.split(/([\p{L}\p{M}]*_[\p{L}\p{M}_]*)/u);
  shown.append(...parts.map((part, at) => (at % 2 ? make("samp", {}, part) : part)));
  toasts.append(shown);
  const milliseconds = LEAST_MS + MS_PER_CHARACTER * sentence.length;
  setTimeout(() => shown.remove(), isNotice ? 2 * milliseconds : milliseconds);
}

export function clearToast() {
  toasts.querySelector(".passing")?.remove();
}

/** @param {string} sentence */
export function speak(sentence) {
  spoken.append(make("p", {}, sentence));
  if (spoken.childElementCount > SPOKEN_KEPT) {
    spoken.firstElementChild?.remove();
  }
}
