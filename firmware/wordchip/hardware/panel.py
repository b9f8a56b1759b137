"""The ST7789 panel, through our own small driver or one of the two well-known ones."""

import struct

from wordchip import const
from wordchip.clock import Clock

if False:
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
_ROTATIONS = const((0x00, 0x60, 0xC0, 0xA0))
_BGR = const(0x08)


class ST7789:
    """Offers `blit_buffer` and `sleep_mode` as the well-known drivers do, and no more."""

    def __init__(
        self, spi: "Any", pins: "dict[str, Any]", wiring: "dict[str, Any]", clock: Clock
    ) -> None:
        self._spi = spi
        self._dc, self._cs = pins["dc"], pins["cs"]
        self._column_offset, self._row_offset = wiring["column_offset"], wiring["row_offset"]
        self._clock = clock
        if pins["reset"]:
            pins["reset"].value(0)
            clock.pause(10)
            pins["reset"].value(1)
            clock.pause(120)
        # The short start-up. The vendor's long one also flips the meaning of the BGR bit.
        self._send(_SOFTWARE_RESET, pause_ms=150)
        self._send(_SLEEP_OUT, pause_ms=120)
        self._send(_PIXEL_FORMAT, _RGB565, 10)
        self._send(_MEMORY_ORDER, bytes([_ROTATIONS[wiring["rotation"]] | _BGR * wiring["bgr"]]))
        self._send(_INVERSION_ON if wiring["invert"] else _INVERSION_OFF)
        self._send(_NORMAL_MODE, pause_ms=10)
        self._send(_DISPLAY_ON, pause_ms=10)

    def blit_buffer(self, pixels: memoryview, x: int, y: int, width: int, height: int) -> None:
        x += self._column_offset
        y += self._row_offset
        self._send(_COLUMNS, struct.pack(">HH", x, x + width - 1))
        self._send(_ROWS, struct.pack(">HH", y, y + height - 1))
        self._send(_WRITE_PIXELS, pixels)

    def sleep_mode(self, asleep: bool) -> None:
        if asleep:
            self._send(_DISPLAY_OFF)
            self._send(_SLEEP_IN, pause_ms=5)
        else:
            self._send(_SLEEP_OUT, pause_ms=120)
            self._send(_DISPLAY_ON)

    def _send(self, command: bytes, data: "bytes | memoryview" = b"", pause_ms: int = 0) -> None:
        if self._cs:
            self._cs.value(0)
        self._dc.value(0)
        self._spi.write(command)
        if len(data):  # an empty write raises on the ESP32
            self._dc.value(1)
            self._spi.write(data)
        if self._cs:
            self._cs.value(1)
        if pause_ms:
            self._clock.pause(pause_ms)


def output(machine: "Any", number: int | None, level: int) -> "Any":
    return None if number is None else machine.Pin(number, machine.Pin.OUT, value=level)


def open_bus(machine: "Any", wiring: "dict[str, Any]") -> "Any":
    # Without miso=None the bus claims its default MISO pin, which is the T-Display's MOSI.
    return machine.SPI(
        wiring["spi"],
        baudrate=wiring["baudrate"],
        polarity=wiring["spi_mode"] >> 1,
        phase=wiring["spi_mode"] & 1,
        sck=machine.Pin(wiring["sck"]),
        mosi=machine.Pin(wiring["mosi"]),
        miso=None,
    )


def open_panel(machine: "Any", spi: "Any", wiring: "dict[str, Any]", clock: Clock) -> "Any":
    pins = {name: output(machine, wiring[name], 1) for name in ("reset", "dc", "cs")}
    if wiring["driver"] == "builtin":
        return ST7789(spi, pins, wiring, clock)

    # These drivers take the unrotated size, and know the offsets of the common panels.
    size = (wiring["width"], wiring["height"])
    if wiring["rotation"] % 2:
        size = (size[1], size[0])
    options = {name: pin for name, pin in pins.items() if pin or name == "reset"}
    if wiring["rotation"]:
        options["rotation"] = wiring["rotation"]
    panel = __import__(wiring["driver"]).ST7789(spi, *size, **options)
    if not hasattr(panel, "init_cmds"):  # the one that has these starts itself
        panel.init()
    if not wiring["invert"]:
        panel.inversion_mode(False)
    return panel
