/** What can go wrong between the page and a board. `Backticks` in a message mark code. */

/** Its message names the cause and the cure, and is shown as it stands. */
export class InstallError extends Error {}

/** The port went away, or the board fell silent when it owed an answer. */
export class LineLostError extends InstallError {
  constructor() {
    super("The board stopped answering. Check the cable and try again: nothing is lost.");
  }
}

/** The port is there but takes no bytes, as a chip's own USB port does when nothing reads it. */
export class LineStalledError extends LineLostError {}

export class PortNotOpenError extends InstallError {
  constructor() {
    super(
      "The port does not open. Check the cable, and close Thonny, the Arduino monitor or any " +
        "other tab that has it. On Linux, you must be in the group dialout (uucp on Arch).",
    );
  }
}

/** A rare case that only the command line handles. The page adds the command to the message. */
export class HandOverError extends InstallError {}
