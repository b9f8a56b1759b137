/** Runs a job of web/python/wordchip_installer/jobs.py, and does what it requests. */

import { HandOverError, InstallError } from "../errors.js";
import { thePython } from "./interpreter.js";

/**
 * @typedef {object} Runner of web/python/wordchip_installer/runner.py; each call returns a Slice
 * @property {(job: string, values: string) => string} begin
 * @property {(value: string) => string} answer
 * @property {() => string} fail
 *
 * @typedef {[method: string, values: unknown[]]} Call
 *
 * @typedef {object} Slice
 * @property {Call[]} events
 * @property {Call} [request]
 * @property {any} [result]
 * @property {{kind: "request" | "refusal" | "hand-over", message: string}} [error]
 */

const BYTES_FILE = "answer.bin"; // JSON has no bytes

/** @type {Runner | undefined} */
let runner;

/**
 * @param {import("../manifest.js").Manifest} manifest
 * @param {object} helpers
 * @param {import("../link/transport.js").Transport} helpers.transport gets the job's requests
 * @param {import("../view/dialogue.js").Dialogue} [helpers.dialogue] gets its events
 * @param {Call} job
 */
export async function runJob(manifest, { transport, dialogue }, [job, values]) {
  const python = await thePython(manifest);
  /** @type {{Runner(manifest: string): Runner}} */
  const module = python.pyimport("wordchip_installer.runner");
  runner ??= module.Runner(JSON.stringify(manifest));

  let failure;
  let text = runner.begin(job, JSON.stringify(values));
  for (;;) {
    /** @type {Slice} */
    const { events, request, result, error } = JSON.parse(text);
    for (const event of dialogue ? events : []) {
      invoke(dialogue, event);
    }
    if (error) {
      const Kind = error.kind === "hand-over" ? HandOverError : InstallError;
      throw error.kind === "request" ? failure : new Kind(error.message);
    }
    if (!request) {
      return result;
    }
    let answer;
    try {
      const value = await invoke(transport, request);
      if (value instanceof Uint8Array) {
        python.FS.writeFile(BYTES_FILE, value);
      }
      answer = JSON.stringify(value instanceof Uint8Array ? BYTES_FILE : (value ?? null));
    } catch (error) {
      failure ??= error; // the first is the one to report
    }
    text = answer === undefined ? runner.fail() : runner.answer(answer);
  }
}

/**
 * @param {any} target
 * @param {Call} call
 */
function invoke(target, [method, values]) {
  return target[method](...values);
}
