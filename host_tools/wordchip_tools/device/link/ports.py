"""Finding the serial port that a board is on."""

import os
import time

from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.errors import ToolError

SEARCH_TIMEOUT = 2.0  # seconds; the port of a new chip may be away, between two resets
RETRY_INTERVAL = 0.1

_ESPRESSIF = 0x303A


def usb_ports() -> list[ListPortInfo]:
    return sorted(port for port in comports() if port.vid is not None)


def entry_for(name: str, ports: list[ListPortInfo]) -> ListPortInfo | None:
    """The one of `ports` that a user means by `name`, if any."""
    return next((port for port in ports if _listed_form(port.device) == _listed_form(name)), None)


def _listed_form(name: str) -> str:
    """Linux has links in /dev/serial, macOS a tty. for each cu., and Windows ignores case."""
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.").lower()


def find_port(dialogue: Dialogue, named: str | None) -> str:
    """The port that was named, the only USB serial port, or the user's choice of several.

    USB ids name a bridge chip and never a board, so they cannot settle it.
    """
    if named is not None:
        return named
    deadline = time.monotonic() + SEARCH_TIMEOUT
    while not (ports := usb_ports()) and time.monotonic() < deadline:
        time.sleep(RETRY_INTERVAL)
    if not ports:
        raise ToolError(
            "No board was found on USB. If it is plugged in, try another cable, as many only "
            "charge. A Cheap Yellow Display needs a USB-A to USB-C cable: it gets no power from a "
            "C-to-C one. The computer may also need the CP210x or CH34x driver."
        )
    labels = [f"{port.device} ({port.description})" for port in ports]
    chosen = 0 if len(ports) == 1 else dialogue.choose("Which is the board?", labels)
    if chosen is None:
        raise ToolError(
            f"There are several serial ports: {', '.join(labels)}. Name one with --port."
        )
    dialogue.say(f"Using {labels[chosen]}.")
    return str(ports[chosen].device)


def is_native_usb(port: str) -> bool:
    """Whether the chip itself provides the port, which then vanishes whenever the chip resets."""
    entry = entry_for(port, usb_ports())
    return entry is not None and entry.vid == _ESPRESSIF
