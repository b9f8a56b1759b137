/** The install page: joins its controls to the jobs, of which one runs at a time. */

import { find } from "../common/elements.js";
import { HandOverError, InstallError } from "./errors.js";
import { BoardPort } from "./link/board_port.js";
import { loadManifest } from "./manifest.js";
import { Session } from "./session.js";
import { BoardPanel } from "./view/board_panel.js";
import { Choices } from "./view/choices.js";
import { showCommandLine } from "./view/command_line.js";
import { Dialogue } from "./view/dialogue.js";
import { DoctorReport } from "./view/doctor_report.js";
import { Terminal } from "./view/terminal.js";

/** @typedef {import("./view/board_panel.js").Job} Job */

const hasSerial = "serial" in navigator;
const manifest = await loadManifest();
const dialogue = new Dialogue();
const doctorReport = new DoctorReport();
const terminal = new Terminal(find("console", HTMLElement), "The board's console");
const choices = new Choices(manifest, showChoices);
const panel = new BoardPanel(manifest, (job) => perform(job, find("panel-report", HTMLElement)));
const mainReport = find("main-report", HTMLElement);
// Installing goes on without it.
const preview = import("./view/preview.js")
  .then(({ Preview }) => new Preview(manifest))
  .catch((error) => {
    console.error(error);
    find("preview", HTMLElement).dataset.preview = "failed";
  });

/** @type {Session | undefined} */
let session;
let isWorking = false;

function showChoices() {
  const { selection } = choices;
  showCommandLine(manifest, selection);
  showState();
  if (!session) {
    preview.then((loaded) => loaded?.show(selection)); // otherwise the board is in its place
  }
}

function showState() {
  const restingState = session ? "connected" : "ready";
  document.body.dataset.installer = isWorking ? "working" : restingState;
  for (const controls of document.querySelectorAll("fieldset")) {
    controls.disabled = isWorking;
  }
  const hasGame = Boolean(session?.status);
  const [first] = choices.selection.packs;
  const hint = first ? `A new board starts with ${first.title}.` : "Choose at least one pack.";
  find("first-pack", HTMLElement).textContent = hasGame
    ? "Install adds those that are ticked, and removes none."
    : `${hint} Packs that a board has already stay.`;
  find("install", HTMLButtonElement).disabled = !(first || hasGame);
  find("connect", HTMLElement).hidden = Boolean(session);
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
  doctorReport.hide();
  let failure;
  try {
    session ??= await openSession();
    dialogue.end("done", await job(session));
  } catch (error) {
    failure = error;
    if (!session?.isPlaying) {
      dialogue.moveTo(mainReport);
    }
    dialogue.end("failed", explain(error));
  }
  if (session?.isPlaying && session.status) {
    panel.show(session.status);
    session.ended?.then(noticeUnplugging);
    if (!failure) {
      choices.follow(session.status.inventory);
    }
  } else {
    await disconnect();
  }
  isWorking = false;
  showState();
  find("command-line", HTMLElement).hidden = !(failure instanceof HandOverError);
  if (session && place === mainReport && !doctorReport.isShown) {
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
        "charge. A Cheap Yellow Display needs a USB-A to USB-C cable: it gets no power from a " +
        "C-to-C one. The computer may also need the CP210x or CH34x driver.",
    );
  }
  const opened = new Session(port, manifest, dialogue, terminal);
  opened.onNews = () => opened.status && panel.show(opened.status);
  return opened;
}

async function disconnect() {
  const closing = session?.close();
  session = undefined;
  choices.stopFollowing();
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
  const command = `\`${find("command", HTMLElement).textContent}\``;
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
  perform((board) => board.run("install", choices.request), mainReport);

find("connect", HTMLElement).onclick = () => perform((board) => board.run("connect"), mainReport);

find("examine", HTMLElement).onclick = () =>
  perform(async (board) => {
    doctorReport.show(await board.run("report"));
    return "The report is below, and ends with what to do. Paste it into any bug report.";
  }, mainReport);

find("disconnect", HTMLElement).onclick = () => {
  dialogue.begin(mainReport);
  dialogue.end("done", "Disconnected. The game runs on.");
  disconnect();
};

// A line that cannot be written has been unplugged, which `noticeUnplugging` reports.
terminal.onEnter = (/** @type {string} */ line) => session?.type(line).catch(() => {});

addEventListener("beforeunload", (event) => {
  if (isWorking) {
    event.preventDefault();
  }
});

find("actions", HTMLElement).hidden = !hasSerial;
find("no-serial", HTMLElement).hidden = hasSerial;
find("command-line", HTMLElement).hidden = hasSerial;
find("needs-https", HTMLElement).hidden = isSecureContext;
showChoices();
