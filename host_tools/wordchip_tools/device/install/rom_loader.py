"""The loader in the chip's ROM, through esptool: the way in to a board with no MicroPython."""

import contextlib
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from esptool import cmds
from esptool.util import FatalError, flash_size_bytes

from wordchip_tools.device.dialogue import Advance, Dialogue
from wordchip_tools.device.install.esptool_log import quiet_esptool
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError

SPEEDS = (921_600, 460_800, 115_200)
CONNECT_ATTEMPTS = 7

# esptool's reader is a generator, which one time-out exhausts.
_FAILURES = (FatalError, OSError, StopIteration)

_Result = TypeVar("_Result")


class RomLoader:
    """Holds the chip in its loader for the length of a `with` block, then resets it."""

    def __init__(self, port: str, dialogue: Dialogue) -> None:
        self._port = port
        self._dialogue = dialogue
        self._speeds = list(SPEEDS)
        self._line: SerialLine | None = None
        self._esp: Any = None

    def __enter__(self) -> "RomLoader":
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            with self._dialogue.progress("Identifying the chip"):
                self.chip, self.address, self.flash_size = self._perform(_identify)
            on_failure.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._esp:
            with contextlib.suppress(*_FAILURES), quiet_esptool():
                cmds.reset_chip(self._esp)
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
        self._line = SerialLine(self._port)
        try:
            rom = cmds.detect_chip(self._line.serial, connect_attempts=CONNECT_ATTEMPTS)
        except _FAILURES as error:
            raise ToolError(
                f"No ESP32 answers on {self._port}. Hold the board's BOOT button (GPIO0), press "
                "and release its reset button, and run the command again with BOOT still held."
            ) from error
        try:
            self._esp = cmds.run_stub(rom)
            cmds.attach_flash(self._esp)
        except _FAILURES as error:
            raise ToolError(_explain(error)) from error

    def _disconnect(self) -> None:
        if self._line:
            self._line.close()
        self._line = self._esp = None


def _identify(esp: Any) -> tuple[str, str, int]:
    size = cmds.detect_flash_size(esp)
    if size is None:
        raise ToolError(
            "The board's flash chip does not answer. Disconnect whatever is wired to the "
            "board's pins, and run the command again."
        )
    chip = esp.CHIP_NAME.lower().replace("-", "")
    return chip, bytes(esp.read_mac()).hex(), flash_size_bytes(size)


def _is_refusal(error: Exception) -> bool:
    """esptool protects locked chips, and old ones from new firmware. No speed changes that."""
    return any(
        sign in str(error) for sign in ("force argument", "chip revision", "secure download")
    )


def _explain(error: Exception) -> str:
    cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".") or "no answer"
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
