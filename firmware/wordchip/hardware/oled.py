"""An SSD1306 or SH1106 on I2C. Its memory is eight *pages*, each a row of upright bytes."""

from wordchip import const
from wordchip.hardware.device import BRIGHT, OFF

if False:
    from collections.abc import Iterator
    from typing import Any

_COMMAND = const(0x80)  # before each byte of a command
_CONTRAST = const(0x81)
_DISPLAY_OFF = const(0xAE)
_DISPLAY_ON = const(0xAF)
_PAGE = const(0xB0)
_HIGH_COLUMN = const(0x10)
_BRIGHT_CONTRAST = const(0xCF)
_DIM_CONTRAST = const(0x08)


class Oled:
    """It is its own light."""

    width, height = 128, 64
    idle_light = OFF  # since a picture that stays burns in
    start_steps: "Iterator[int]"
    address: int

    def __init__(self, bus: "Any", column_offset: int) -> None:
        self._bus = bus
        self._column_offset = column_offset
        self._place = bytearray(b"\x80\0\x80\0\x80\0\x40")  # three commands, and then pixels

    def command(self, *codes: int) -> None:
        for code in codes:
            self._bus.writeto(self.address, bytes([_COMMAND, code]))

    def write_page(self, page: int, x: int, pixels: "bytearray | memoryview") -> None:
        place, column = self._place, x + self._column_offset
        place[1], place[3], place[5] = _PAGE | page, column & 15, _HIGH_COLUMN | column >> 4
        self._bus.writevto(self.address, (place, pixels))

    def set_light(self, light: int) -> None:
        contrast = _BRIGHT_CONTRAST if light == BRIGHT else _DIM_CONTRAST
        try:
            self.command(_CONTRAST, contrast, _DISPLAY_OFF if light == OFF else _DISPLAY_ON)
        except OSError:
            pass  # a loose wire must not stop the game

    def sleep(self) -> None:
        """Switched off, it sleeps already."""

    def close(self) -> None:
        """Nothing would blank it once the game has stopped, so it is left dim."""
        try:
            self.command(_CONTRAST, _DIM_CONTRAST)
        except OSError:
            pass
