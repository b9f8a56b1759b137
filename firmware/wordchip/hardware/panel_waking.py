"""Wakes a colour panel, on whichever bus it has."""

from wordchip import const
from wordchip.loader import keep, resident

if False:
    from collections.abc import Iterator
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.drivers import Bus
    from wordchip.hardware.panel import ColorPanel
    from wordchip.loader import Entry

_PANEL: "Entry[type[ColorPanel]]" = resident("hardware.panel:ColorPanel")

_SOFTWARE_RESET = const(b"\x01")
_SLEEP_OUT = const(b"\x11")
_NORMAL_MODE = const(b"\x13")
_DISPLAY_ON = const(b"\x29")
_PIXEL_FORMAT = const(b"\x3a")
_RGB565 = const(b"\x55")
_BGR = const(0x08)

# The memory order at each quarter turn. An ILI9341's glass is mirrored, with blue first.
_ST7789_ROTATIONS = const(b"\x00\x60\xc0\xa0")
_ILI9341_ROTATIONS = const(b"\x48\x28\x88\xe8")


def waking_panel(
    bus: "Bus", wiring: "dict[str, Any]", is_ili9341: bool, reset: "Any", clock: "Clock"
) -> "ColorPanel":
    rotations = _ILI9341_ROTATIONS if is_ili9341 else _ST7789_ROTATIONS
    panel = keep(_PANEL)(bus, wiring, rotations[wiring["rotation"]] ^ _BGR * wiring["bgr"])
    panel.start_steps = _wake(panel, bus, reset, clock)
    return panel


def _wake(panel: "ColorPanel", bus: "Bus", reset: "Any", clock: "Clock") -> "Iterator[int]":
    if reset:
        reset.value(0)
        clock.pause(10)
        reset.value(1)
    else:
        bus.send(_SOFTWARE_RESET)
    yield 150
    bus.send(_SLEEP_OUT)
    yield 120
    # The short start-up. The vendor's long one also flips the meaning of the BGR bit.
    bus.send(_PIXEL_FORMAT, _RGB565)
    panel.set_colors(False, False)
    bus.send(_NORMAL_MODE)
    yield 10
    bus.send(_DISPLAY_ON)
