"""Our own small driver for an ST7789 panel."""

import struct

from wordchip import const
from wordchip.clock import Clock

if False:
    from collections.abc import Iterator
    from typing import Any

_SOFTWARE_RESET = const(b"\x01")
_SLEEP_IN = const(b"\x10")
_SLEEP_OUT = const(b"\x11")
_NORMAL_MODE = const(b"\x13")
_INVERSION_OFF = const(b"\x20")
_INVERSION_ON = const(b"\x21")
_DISPLAY_OFF = const(b"\x28")
_DISPLAY_ON = const(b"\x29")
_COLUMNS = const(b"\x2a")
_ROWS = const(b"\x2b")
_WRITE_PIXELS = const(b"\x2c")
_MEMORY_ORDER = const(b"\x36")
_PIXEL_FORMAT = const(b"\x3a")

_RGB565 = const(b"\x55")
_BGR = const(0x08)


class ST7789:
    """Offers `blit_buffer` and `sleep_mode` as the well-known drivers do."""

    rotations = b"\x00\x60\xc0\xa0"  # the memory order at each quarter turn

    def __init__(
        self, spi: "Any", pins: "dict[str, Any]", wiring: "dict[str, Any]", clock: Clock
    ) -> None:
        self._spi = spi
        self._dc, self._cs = pins["dc"], pins["cs"]
        self._column_offset, self._row_offset = wiring["column_offset"], wiring["row_offset"]
        self._clock = clock
        self._reset = pins["reset"]
        self._memory_order = self.rotations[wiring["rotation"]] ^ (_BGR if wiring["bgr"] else 0)
        self._inverts: bool = wiring["invert"]
        self._span = bytearray(4)

    def start(self) -> "Iterator[int]":
        """Yields the ms that the panel needs before each next step."""
        if self._reset:
            self._reset.value(0)
            self._clock.pause(10)
            self._reset.value(1)
        else:
            self._send(_SOFTWARE_RESET)
        yield 150
        self._send(_SLEEP_OUT)
        yield 120
        # The short start-up. The vendor's long one also flips the meaning of the BGR bit.
        self._send(_PIXEL_FORMAT, _RGB565)
        self._send(_MEMORY_ORDER, bytes([self._memory_order]))
        self._send(_INVERSION_ON if self._inverts else _INVERSION_OFF)
        self._send(_NORMAL_MODE)
        yield 10
        self._send(_DISPLAY_ON)

    def correct_colors(self, invert: bool, swap: bool) -> None:
        """For glass that differs from the board's description. Then draw the screen again."""
        self._send(_MEMORY_ORDER, bytes([self._memory_order ^ (_BGR if swap else 0)]))
        self._send(_INVERSION_ON if self._inverts != invert else _INVERSION_OFF)

    def blit_buffer(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None:
        self._send_span(_COLUMNS, x + self._column_offset, width)
        self._send_span(_ROWS, y + self._row_offset, height)
        self._send(_WRITE_PIXELS, pixels)

    def sleep_mode(self, asleep: bool) -> None:
        """Only to sleep: waking restarts the board."""
        assert asleep
        self._send(_DISPLAY_OFF)
        self._send(_SLEEP_IN)
        self._clock.pause(5)

    def _send_span(self, command: bytes, first: int, count: int) -> None:
        struct.pack_into(">HH", self._span, 0, first, first + count - 1)
        self._send(command, self._span)

    def _send(self, command: bytes, data: "bytes | bytearray | memoryview" = b"") -> None:
        if self._cs:
            self._cs.value(0)
        self._dc.value(0)
        self._spi.write(command)
        if len(data):  # an empty write raises on the ESP32
            self._dc.value(1)
            self._spi.write(data)
        if self._cs:
            self._cs.value(1)


def output(machine: "Any", number: int | None, level: int) -> "Any":
    return None if number is None else machine.Pin(number, machine.Pin.OUT, value=level)


def open_bus(machine: "Any", wiring: "dict[str, Any]", baudrate: int, miso: object) -> "Any":
    # Without miso=None the bus claims its default MISO pin, which is the T-Display's MOSI.
    return machine.SPI(
        wiring["spi"],
        baudrate=baudrate,
        polarity=wiring["spi_mode"] >> 1,
        phase=wiring["spi_mode"] & 1,
        sck=machine.Pin(wiring["sck"]),
        mosi=machine.Pin(wiring["mosi"]),
        miso=miso,
    )
