"""Finding the serial port that a board is on."""

from serial.tools.list_ports import comports

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.errors import ToolError

_ESPRESSIF = 0x303A


def find_port(dialogue: Dialogue, named: str | None) -> str:
    """The port that was named, the only USB serial port, or the user's choice of several.

    USB ids name a bridge chip and never a board, so they cannot settle it.
    """
    if named is not None:
        return named
    ports = sorted(port for port in comports() if port.vid is not None)
    if not ports:
        raise ToolError(
            "No board was found on USB. If it is plugged in, try another cable, as many only "
            "charge; it may also need the CP210x or CH34x driver."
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
    return any(found.device == port and found.vid == _ESPRESSIF for found in comports())
