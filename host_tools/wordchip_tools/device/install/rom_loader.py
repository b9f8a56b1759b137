"""The loader in the chip's ROM, through esptool: the way in to a board with no MicroPython."""

import contextlib
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from esptool import cmds
from esptool.util import FatalError, flash_size_bytes

from wordchip_tools.device.dialogue import Advance, Dialogue
from wordchip_tools.device.install.esptool_log import quiet_esptool
from wordchip_tools.device.link import serial_line
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.serial_line import PORT_FAILURES, SerialLine
from wordchip_tools.errors import ToolError

SPEEDS = (921_600, 460_800, 115_200)
CONNECT_ATTEMPTS = 7
_DROPS_WHILE_CONNECTING = 3

# esptool's reader is a generator, which one time-out exhausts.
_FAILURES = (FatalError, StopIteration, *PORT_FAILURES)

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Chip:
    name: str  # as in board files
    address: str  # its MAC, which no other chip has
    flash_size: int


class RomLoader:
    """Holds the chip in its loader for the length of a `with` block, then resets it."""

    def __init__(self, port: BoardPort, dialogue: Dialogue) -> None:
        self._port = port
        self._dialogue = dialogue
        self._speeds = list(SPEEDS)
        self._line: SerialLine | None = None
        self._esp: Any = None
        self._address: str | None = None

    def __enter__(self) -> "RomLoader":
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            self.chip = self._perform(_identify)
            on_failure.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._esp:
            with contextlib.suppress(*_FAILURES), quiet_esptool():
                cmds.reset_chip(self._esp)
            time.sleep(serial_line.BOOT_PIN_HOLD)  # opening the port again can pull GPIO0 low
        self._disconnect()

    def read(self, offset: int, size: int, advance: Advance | None = None) -> bytes:
        return bytes(self._perform(lambda esp: cmds.read_flash(esp, offset, size), advance))

    def erase(self, offset: int, size: int) -> None:
        self._perform(lambda esp: cmds.erase_region(esp, offset, size))

    def write(self, offset: int, data: bytes, advance: Advance) -> None:
        """esptool compares the flash's MD5 afterwards."""
        self._perform(lambda esp: cmds.write_flash(esp, [(offset, data)]), advance)

    def _perform(self, step: Callable[[Any], _Result], advance: Advance | None = None) -> _Result:
        """Do one step. Many cables and USB bridges fail only at speed, so failures slow us down."""
        with quiet_esptool(advance):
            while True:
                connecting = self._esp is None
                if connecting:
                    self._connect()
                try:
                    if connecting and self._speeds[0] != self._esp.ESP_ROM_BAUD:
                        self._esp.change_baud(self._speeds[0])
                    return step(self._esp)
                except _FAILURES as error:
                    del self._speeds[0]
                    if not self._speeds or _is_refusal(error):
                        raise ToolError(_explain(error)) from error
                    self._dialogue.say(f"That failed; trying again at {self._speeds[0]:,} baud.")
                    self._disconnect()

    def _connect(self) -> None:
        rom = self._reset_into_loader()
        try:
            self._esp = cmds.run_stub(rom)
            cmds.attach_flash(self._esp)
            address = _address_of(self._esp)
        except _FAILURES as error:
            raise ToolError(_explain(error)) from error
        if self._address not in (None, address):
            raise ToolError(
                f"Another board has taken the place of the one on {self._port.name}, and was left "
                "as it is. Connect the first one, and run the command again."
            )
        self._address = address

    def _reset_into_loader(self) -> Any:
        """The reset itself may drop the port, and so may a chip that keeps restarting."""
        for _ in range(_DROPS_WHILE_CONNECTING + 1):
            self._disconnect()
            self._line = self._port.open()
            try:
                return cmds.detect_chip(self._line.serial, connect_attempts=CONNECT_ATTEMPTS)
            except PORT_FAILURES:
                continue
            except _FAILURES:
                break
        raise ToolError(
            f"No ESP32 answers on {self._port.name}. Hold the board's BOOT button (GPIO0), press "
            "and release its reset button, and run the command again with BOOT still held."
        )

    def _disconnect(self) -> None:
        if self._line:
            self._line.close()
        self._line = self._esp = None


def _identify(esp: Any) -> Chip:
    size = cmds.detect_flash_size(esp)
    if size is None:
        raise ToolError(
            "The board's flash chip does not answer. Disconnect whatever is wired to the "
            "board's pins, and run the command again."
        )
    return Chip(esp.CHIP_NAME.lower().replace("-", ""), _address_of(esp), flash_size_bytes(size))


def _address_of(esp: Any) -> str:
    return bytes(esp.read_mac()).hex()


def _is_refusal(error: Exception) -> bool:
    """esptool protects locked chips, and old ones from new firmware. No speed changes that.

    It raises the same class for these as for a bad cable, so only its text tells them apart.
    """
    return any(
        sign in str(error) for sign in ("force argument", "chip revision", "secure download")
    )


def _explain(error: Exception) -> str:
    first_line = str(error).strip().partition("\n")[0]
    first_sentence = first_line.partition(". ")[0].rstrip(".")
    cause = first_sentence or "no answer"
    if _is_refusal(error):
        return f"esptool will not write to this chip ({cause}). Use another board."
    if "Failed to write to target RAM" in cause and sys.platform == "darwin":
        return (
            f"esptool stopped ({cause}). macOS's own driver does this with CH9102 USB chips: "
            "install WCH's CH34x driver, and use the port that it adds."
        )
    return (
        f"esptool stopped ({cause}). "
        "Try a shorter cable or another USB socket, and run the command again."
    )
