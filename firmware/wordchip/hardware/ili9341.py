"""The ILI9341, and how to tell it from an ST7789, which some boards have in its place."""

from wordchip import const
from wordchip.hardware.panel import ST7789, open_bus

if False:
    from typing import Any

_READ_ID = const(b"\x04")
_READ_BAUDRATE = const(1_000_000)  # both controllers answer far more slowly than they listen
_ST7789_MAKERS = const(b"\x85\x81")  # the first byte of its answer, by batch


class ILI9341(ST7789):
    """It takes the ST7789's commands, but its glass is mirrored, with blue first."""

    rotations = b"\x48\x28\x88\xe8"


def is_ili9341(machine: "Any", pins: "dict[str, Any]", wiring: "dict[str, Any]") -> bool:
    """An ILI9341 answers with zeros. Call this before the panel's own bus is opened."""
    if wiring["controller"] != "auto":
        return bool(wiring["controller"] == "ili9341")
    spi = open_bus(machine, wiring, _READ_BAUDRATE, machine.Pin(wiring["miso"]))
    pins["cs"].value(0)
    pins["dc"].value(0)
    spi.write(_READ_ID)
    pins["dc"].value(1)
    answer = spi.read(4)
    pins["cs"].value(1)
    spi.deinit()
    maker = (answer[0] << 1 | answer[1] >> 7) & 0xFF  # it starts one bit late
    return bytes([maker]) not in _ST7789_MAKERS
