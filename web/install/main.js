/** The install page: joins its controls to the jobs, of which one runs at a time. */

import { find } from "../common/elements.js";
import { HandOverError, InstallError } from "./errors.js";
import { commandFor } from "./jobs/install.js";
import { Session } from "./jobs/session.js";
import { BoardPort } from "./link/board_port.js";
import { loadManifest } from "./manifest.js";
import { BoardPanel } from "./view/board_panel.js";
import { Choices } from "./view/choices.js";
import { Dialogue } from "./view/dialogue.js";
import { Preview } from "./view/preview.js";
import { Terminal } from "./view/terminal.js";

/** @typedef {import("./view/board_panel.js").Job} Job */

const hasSerial = "serial" in navigator;
const manifest = await loadManifest();
const dialogue = new Dialogue();
const terminal = new Terminal(find("console", HTMLElement), "The board's console");
const preview = new Preview(manifest);
const choices = new Choices(manifest, showChoices);
const panel = new BoardPanel(manifest, (job) => perform(job, find("panel-report", HTMLElement)));
const mainReport = find("main-report", HTMLElement);

/** @type {Session | undefined} */
let session;
let isWorking = false;

function showChoices() {
  const { request } = choices;
  find("command", HTMLElement).textContent = commandFor(request);
  find("first-pack", HTMLElement).textContent = request.packs.length
    ? `A new board starts with ${request.packs[0].title}. Packs that a board has already stay.`
    : "Choose at least one pack.";
  showState();
  preview.show(request);
}

function showState() {
  const restingState = session ? "connected" : "ready";
  document.body.dataset.installer = isWorking ? "working" : restingState;
  for (const controls of document.querySelectorAll("fieldset")) {
    controls.disabled = isWorking;
  }
  find("install", HTMLButtonElement).disabled = !choices.request.packs.length;
  find("connect", HTMLElement).hidden = Boolean(session);
  const hasGame = Boolean(session?.inventory.sizes.size);
  find("panel", HTMLElement).hidden = !hasGame;
  find("preview", HTMLElement).hidden = hasGame;
}

/**
 * Asks for a port if none is chosen. A board on which the game does not run afterwards is let go.
 * @param {Job} job
 * @param {HTMLElement} place for the report
 */
async function perform(job, place) {
  const focused = document.activeElement;
  isWorking = true;
  showState();
  dialogue.begin(place);
  try {
    session ??= await openSession();
    dialogue.end("done", await job(session));
  } catch (error) {
    if (!session?.isPlaying) {
      dialogue.moveTo(mainReport);
    }
    dialogue.end("failed", explain(error));
  }
  if (session?.isPlaying) {
    panel.show(session);
    session.game?.line.ended.then(noticeUnplugging);
  } else {
    await disconnect();
  }
  isWorking = false;
  showState();
  if (session && place === mainReport) {
    terminal.focus();
  } else if (focused instanceof HTMLElement) {
    focused.focus();
  }
}

async function openSession() {
  const port = await BoardPort.choose();
  if (!port) {
    throw new InstallError(
      "No port was chosen. If the board was not in the list, try another cable, as many only " +
        "charge; it may also need the CP210x or CH34x driver.",
    );
  }
  return new Session(port, manifest, dialogue, terminal);
}

async function disconnect() {
  const closing = session?.close();
  session = undefined;
  showState();
  await closing;
}

function noticeUnplugging() {
  if (session && !session.isPlaying && !isWorking) {
    dialogue.begin(mainReport);
    dialogue.end("failed", "The board was unplugged. Its game is saved.");
    disconnect();
  }
}

/** @param {unknown} error */
function explain(error) {
  const command = `\`${commandFor(choices.request)}\``;
  if (error instanceof HandOverError) {
    return `${error.message} Run ${command}`;
  }
  if (error instanceof InstallError) {
    return error.message;
  }
  console.error(error);
  return `The page failed (${error}). Try again, or run ${command}`;
}

find("install", HTMLElement).onclick = () =>
  perform(async (board) => {
    const { request } = choices;
    await board.install(request);
    const where = request.board.config.panel ? "on the board, or " : "";
    return `Done: set up as ${request.board.name}. Play ${where}in the console on this page.`;
  }, mainReport);

find("connect", HTMLElement).onclick = () =>
  perform(async (board) => {
    await board.connect();
    return "Connected, and the clock is set.";
  }, mainReport);

find("disconnect", HTMLElement).onclick = () => {
  dialogue.begin(mainReport);
  dialogue.end("done", "Disconnected. The game runs on.");
  disconnect();
};

// A line that cannot be written has been unplugged, which `noticeUnplugging` tells of.
terminal.onEnter = (/** @type {string} */ line) => session?.game?.enter(line).catch(() => {});

addEventListener("beforeunload", (event) => {
  if (isWorking) {
    event.preventDefault();
  }
});

find("actions", HTMLElement).hidden = !hasSerial;
find("no-serial", HTMLElement).hidden = hasSerial;
find("needs-https", HTMLElement).hidden = isSecureContext;
showChoices();
