/** What a board says about the MicroPython that it runs. */

/** @typedef {import("./board_link.js").Runtime} Runtime */

/**
 * The chip as board files name it. Empty if the board does not say.
 * @param {Runtime} runtime
 */
export function chipOf({ machine }) {
  const processor = machine.split(" with ").at(-1) ?? "";
  const family = /^ESP32[-_]?([SCHP]\d+)?/i.exec(processor);
  return family ? `esp32${family[1] ?? ""}`.toLowerCase() : processor;
}

/** @param {Runtime} runtime */
export function titleOf({ name, version }) {
  return `${name === "micropython" ? "MicroPython" : name} ${version.join(".")}`;
}

/**
 * Why the game cannot go on this board as it stands, if it cannot.
 * @param {Runtime} runtime
 * @param {number[]} oldestVersion
 */
export function shortcomingOf(runtime, oldestVersion) {
  const oldest = oldestVersion.join(".");
  const isTooOld = runtime.version.join(".").localeCompare(oldest, "en", { numeric: true }) < 0;
  if (runtime.name !== "micropython" || isTooOld) {
    return `The board runs ${titleOf(runtime)}, and the game needs MicroPython ${oldest} or later.`;
  }
  return runtime.has_filesystem ? undefined : "The board's MicroPython cannot open its filesystem.";
}
