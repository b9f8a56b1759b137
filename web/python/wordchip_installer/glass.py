"""A panel's picture, decoded from the bytes on its bus."""

import struct

if False:
    from typing import Any

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C


class Glass:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.pixels = bytearray(2 * wiring["width"] * wiring["height"])  # big-endian RGB565
        self.has_changed = False
        self._wiring = wiring
        self._command = self._left = self._right = self._row = 0

    def take_command(self, command: int) -> None:
        self._command = command

    def take_data(self, data: bytes) -> None:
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
