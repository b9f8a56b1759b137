"""Our own small driver for an ST7789 or an ILI9341, which take the same commands."""

import struct

from wordchip import const

if False:
    from collections.abc import Iterator
    from typing import Any

    from wordchip.hardware.drivers import Bus

_SLEEP_IN = const(b"\x10")
_INVERSION_OFF = const(b"\x20")
_INVERSION_ON = const(b"\x21")
_DISPLAY_OFF = const(b"\x28")
_COLUMNS = const(b"\x2a")
_ROWS = const(b"\x2b")
_WRITE_PIXELS = const(b"\x2c")
_MEMORY_ORDER = const(b"\x36")
_BGR = const(0x08)  # in the memory order


class ColorPanel:
    """Offers `blit_buffer` as the well-known drivers do."""

    start_steps: "Iterator[int]"  # each gives the ms that the panel needs before the next

    def __init__(self, bus: "Bus", wiring: "dict[str, Any]", memory_order: int) -> None:
        self.width: int = wiring["width"]
        self.height: int = wiring["height"]
        self._bus = bus
        self._column_offset, self._row_offset = wiring["column_offset"], wiring["row_offset"]
        self._memory_order = memory_order
        self._inverts: bool = wiring["invert"]
        self._span = bytearray(4)

    def set_colors(self, invert: bool, swap: bool, turn: int = 0) -> None:
        """For glass that differs from the board's file. `turn` flips bits of the memory order."""
        self._bus.send(_MEMORY_ORDER, bytes([self._memory_order ^ _BGR * swap ^ turn]))
        self._bus.send(_INVERSION_ON if self._inverts != invert else _INVERSION_OFF)

    def blit_buffer(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None:
        self._send_span(_COLUMNS, x + self._column_offset, width)
        self._send_span(_ROWS, y + self._row_offset, height)
        self._bus.send(_WRITE_PIXELS, pixels)

    def sleep(self) -> None:
        """There is no waking, since that restarts the board."""
        self._bus.send(_DISPLAY_OFF)
        self._bus.send(_SLEEP_IN)

    def close(self) -> None:
        self._bus.close()

    def _send_span(self, command: bytes, first: int, count: int) -> None:
        struct.pack_into(">HH", self._span, 0, first, first + count - 1)
        self._bus.send(command, self._span)
