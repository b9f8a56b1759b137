"""What can go wrong between this computer and a board. Callers tell them apart by class."""

import os

from mpremote.mp_errno import MP_ERRNO_TABLE

from wordchip_tools.errors import ToolError
from wordchip_tools.installer.advice import COMMAND


class PortNotOpenError(ToolError):
    """The port could not be opened. The message says why."""


class PortMissingError(PortNotOpenError):
    """No such port is there at this moment."""


class LineLostError(ToolError):
    """The port went away, or the board fell silent when it owed an answer."""

    def __init__(self, port: str) -> None:
        super().__init__(
            f"The board on {port} stopped answering. Check the cable and run the command again."
        )


class LineStalledError(LineLostError):
    """The port is there but takes no bytes, as a chip's own USB port does when nothing reads it."""


class NoMicroPythonError(ToolError):
    def __init__(self, port: str) -> None:
        super().__init__(f"MicroPython does not answer on {port}. {COMMAND['no MicroPython']}")


class GarbledError(ToolError):
    def __init__(self) -> None:
        super().__init__(
            "The board's answer was garbled. Check the cable, and that its boot.py "
            "starts nothing that prints; then run the command again."
        )


class ScriptError(ToolError):
    """Code that was sent to the board ended in a traceback."""

    def __init__(self, traceback: str) -> None:
        last_line = traceback.strip().rpartition("\n")[2]
        super().__init__(f"The board reported '{last_line}'. Run the command again.")


class BoardFileError(ToolError):
    """An OSError on the board. `errno` is MicroPython's number for it."""

    def __init__(self, errno: int | None) -> None:
        self.errno = errno
        known = MP_ERRNO_TABLE.get(errno)
        cause = os.strerror(known) if known else f"error {errno}"
        super().__init__(f"The board's filesystem failed ({cause}). Run the command again.")


class BoardFullError(ToolError):
    def __init__(self) -> None:
        super().__init__(
            "The board is full. Make room with `wordchip packs remove NAME`, and try again."
        )


class BoardMemoryError(ToolError):
    def __init__(self) -> None:
        super().__init__(
            "The board ran out of memory. If its boot.py keeps much in memory, rename that file "
            "for now; then run the command again."
        )
