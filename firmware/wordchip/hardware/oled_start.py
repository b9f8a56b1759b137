"""Finds an OLED on its bus, and sets it up. It stays dark until there is a picture."""

from wordchip import const
from wordchip.hardware.bus import output
from wordchip.loader import keep, resident

if False:
    from collections.abc import Iterator
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.oled import Oled
    from wordchip.loader import Entry

_OLED: "Entry[type[Oled]]" = resident("hardware.oled:Oled")

_ADDRESSES = const(b"\x3c\x3d")  # a resistor on the module chooses
_DISPLAY_OFF = const(0xAE)
# 64 rows from the first, wired alternately, which show the memory and not its negative.
_GEOMETRY = const(b"\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6")
# Addressing by page, which is all that an SH1106 has, and the charge pump.
_SSD1306_ONLY = const(b"\x20\x02\x8d\x14")
_UPRIGHT = const(b"\xa1\xc8")  # with the pins at the top
_UPSIDE_DOWN = const(b"\xa0\xc0")
_SH1106_OFFSET = const(2)  # its memory is 132 columns wide
_RESET_MS = const(20)


def open_oled(machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> "Oled":
    output(machine, wiring["power"], 1)
    reset = output(machine, wiring["reset"], 0)
    bus = machine.I2C(
        0, scl=machine.Pin(wiring["scl"]), sda=machine.Pin(wiring["sda"]), freq=400_000
    )
    oled = keep(_OLED)(bus, _SH1106_OFFSET if wiring["controller"] == "sh1106" else 0)
    oled.start_steps = _wake(oled, wiring, reset)
    return oled


def _wake(oled: "Oled", wiring: "dict[str, Any]", reset: "Any") -> "Iterator[int]":
    yield _RESET_MS
    if reset:
        reset.value(1)
        yield _RESET_MS
    if not any(_answers(oled, address) for address in _ADDRESSES):
        raise OSError(f"no OLED answers on SDA {wiring['sda']} and SCL {wiring['scl']}")
    oled.command(*_GEOMETRY + (_UPSIDE_DOWN if wiring["rotation"] else _UPRIGHT))
    if wiring["controller"] == "ssd1306":
        oled.command(*_SSD1306_ONLY)


def _answers(oled: "Oled", address: int) -> bool:
    oled.address = address
    try:
        oled.command(_DISPLAY_OFF)
    except OSError:
        return False
    return True
