"""Getting a board to MicroPython's `>>>` prompt from whatever it is doing, and restarting it."""

import re
import time

from wordchip_tools.device.link.errors import LineLostError, NoMicroPythonError
from wordchip_tools.device.link.ports import is_native_usb
from wordchip_tools.device.link.serial_line import SerialLine

PATIENCE = 3.0  # seconds of silence before trying a reset
PATIENCE_AFTER_RESET = 7.0

_KNOCK_INTERVAL = 0.5
_SOFT_RESET_TIMEOUT = 10
_INTERRUPT = b"\x03"
_LEAVE_RAW_REPL = b"\x02"
_SOFT_RESET = b"\x04"
_PROMPT = re.compile(rb"\n>>> ")
_SOFT_REBOOT = re.compile(rb"soft reboot\r?\n")


def interrupt(line: SerialLine, seconds: float) -> bool:
    """Press Ctrl-C until the prompt shows. One press is lost on a board that is still booting.

    No Enter goes before it, since that would play a half-typed guess.
    """
    deadline = time.monotonic() + seconds
    heard = b""
    while time.monotonic() < deadline:
        line.write(_INTERRUPT + _LEAVE_RAW_REPL)
        heard = heard[-8:] + line.read_until(_PROMPT, _KNOCK_INTERVAL)[0]
        if _PROMPT.search(heard):
            return True
    return False


def reach_prompt(line: SerialLine) -> None:
    """Interrupt the board; if it is asleep or deaf to Ctrl-C, reset it and catch it booting."""
    if interrupt(line, PATIENCE):
        return
    if not is_native_usb(line.port):
        line.pulse_reset()
    if not interrupt(line, PATIENCE_AFTER_RESET):
        raise NoMicroPythonError(line.port)


def restart(line: SerialLine) -> None:
    """From either REPL, run main.py. A soft reset keeps the clock, and a USB port open."""
    line.write(_LEAVE_RAW_REPL + _SOFT_RESET)
    if not line.read_until(_SOFT_REBOOT, _SOFT_RESET_TIMEOUT)[1]:
        raise LineLostError(line.port)
