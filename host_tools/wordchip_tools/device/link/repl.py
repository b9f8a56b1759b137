"""Getting a board to MicroPython's `>>>` prompt from whatever it is doing, and restarting it."""

import contextlib
import re
import time

from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.errors import (
    LineLostError,
    LineStalledError,
    NoMicroPythonError,
    PortNotOpenError,
)
from wordchip_tools.device.link.ports import RETRY_INTERVAL, is_native_usb
from wordchip_tools.device.link.serial_line import SerialLine

PROMPT_TIMEOUT = 3.0  # seconds of silence before trying a reset
TIMEOUT_AFTER_RESET = 7.0

_INTERRUPT_INTERVAL = 0.5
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
        try:
            line.write(_INTERRUPT + _LEAVE_RAW_REPL)
        except LineStalledError:
            return False  # MicroPython would have read them
        arrived, _ = line.read_until(_PROMPT, _INTERRUPT_INTERVAL)
        heard = heard[-len(_PROMPT.pattern) :] + arrived  # the prompt may come in two parts
        if _PROMPT.search(heard):
            return True
    return False


def reach_prompt(line: SerialLine) -> None:
    """Interrupt the board; if it is asleep or deaf to Ctrl-C, reset it and catch it booting."""
    if interrupt(line, PROMPT_TIMEOUT):
        return
    if not is_native_usb(line.port):
        line.pulse_reset()
    if not interrupt(line, TIMEOUT_AFTER_RESET):
        raise NoMicroPythonError(line.port)


def await_prompt(port: BoardPort, seconds: float) -> SerialLine | None:
    """As `interrupt`, on a port that may drop and return meanwhile. The caller closes the line."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with (
            contextlib.suppress(PortNotOpenError, LineLostError),
            contextlib.ExitStack() as closing,
        ):
            line = closing.enter_context(port.open())
            if interrupt(line, deadline - time.monotonic()):
                closing.pop_all()
                return line
        time.sleep(RETRY_INTERVAL)
    return None


def restart(line: SerialLine) -> None:
    """From either REPL, run main.py. A soft reset keeps the clock, and a USB port open."""
    line.write(_LEAVE_RAW_REPL + _SOFT_RESET)
    _, in_time = line.read_until(_SOFT_REBOOT, _SOFT_RESET_TIMEOUT)
    if not in_time:
        raise LineLostError(line.port)
