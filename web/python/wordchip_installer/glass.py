"""A panel's picture, decoded from the bytes on its bus."""

import struct

from wordchip_tools.onboard.chip import BYTES, LEVEL
from wordchip_tools.onboard.oled_glass import WIDTH, OledGlass

if False:
    from typing import Any

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C


class Glass:
    """A colour panel's."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.pixels = bytearray(2 * wiring["width"] * wiring["height"])  # big-endian RGB565
        self.has_changed = False
        self._wiring = wiring
        self._command = self._left = self._right = self._row = 0
        self._is_data = False

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        """Take what the chip put on the wire."""
        if kind == LEVEL and number >> 16 == self._wiring["dc"]:
            self._is_data = bool(number & 0xFFFF)
        elif kind == BYTES and self._is_data:
            self._take_data(data)
        elif kind == BYTES:
            self._command = data[0]

    def _take_data(self, data: bytes) -> None:
        if self._command == _SET_COLUMNS:
            offset = self._wiring["column_offset"]
            self._left, self._right = (at - offset for at in struct.unpack(">HH", data))
        elif self._command == _SET_ROWS:
            self._row = struct.unpack(">HH", data)[0] - self._wiring["row_offset"]
        elif self._command == _WRITE_PIXELS:
            self._draw(memoryview(data))

    def _draw(self, data: memoryview) -> None:
        """The firmware sends whole rows of its window."""
        row_size = 2 * (self._right - self._left + 1)
        for start in range(0, len(data), row_size):
            at = 2 * (self._row * self._wiring["width"] + self._left)
            self.pixels[at : at + row_size] = data[start : start + row_size]
            self._row += 1
        self.has_changed = True


class MonoGlass:
    """An OLED's, in the same form."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.has_changed = False
        self._oled = OledGlass(wiring)
        self._pixels = bytearray(16 * len(self._oled.memory))

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        self._oled(kind, number, data)
        self.has_changed = self.has_changed or kind == BYTES

    @property
    def pixels(self) -> bytearray:
        pixels, lit = self._pixels, 255 if self._oled.brightness else 0
        for index, column in enumerate(self._oled.memory):
            page, x = divmod(index, WIDTH)
            for row in range(8):
                at = 2 * ((8 * page + row) * WIDTH + x)
                pixels[at] = pixels[at + 1] = lit if column >> row & 1 else 0
        return pixels
