"""Finds out which controller a colour panel has, and wakes it."""

from wordchip import const
from wordchip.hardware.spi_setup import open_pins, open_spi
from wordchip.loader import keep, resident

if False:
    from collections.abc import Iterator
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.bus import SpiBus
    from wordchip.hardware.panel import ColorPanel
    from wordchip.loader import Entry

_PANEL: "Entry[type[ColorPanel]]" = resident("hardware.panel:ColorPanel")
_BUS: "Entry[type[SpiBus]]" = resident("hardware.bus:SpiBus")

_SOFTWARE_RESET = const(b"\x01")
_READ_ID = const(b"\x04")
_SLEEP_OUT = const(b"\x11")
_NORMAL_MODE = const(b"\x13")
_DISPLAY_ON = const(b"\x29")
_PIXEL_FORMAT = const(b"\x3a")
_RGB565 = const(b"\x55")
_BGR = const(0x08)

# The memory order at each quarter turn. An ILI9341's glass is mirrored, with blue first.
_ST7789_ROTATIONS = const(b"\x00\x60\xc0\xa0")
_ILI9341_ROTATIONS = const(b"\x48\x28\x88\xe8")
_READ_BAUDRATE = const(1_000_000)  # both controllers answer far more slowly than they listen
_ST7789_MAKERS = const(b"\x85\x81")  # the first byte of its answer, by batch


def open_panel(machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> "ColorPanel":
    pins = open_pins(machine, wiring)
    rotations = _ILI9341_ROTATIONS if _is_ili9341(machine, pins, wiring) else _ST7789_ROTATIONS
    bus = keep(_BUS)(open_spi(machine, wiring, wiring["baudrate"]), pins["dc"], pins["cs"])
    panel = keep(_PANEL)(bus, wiring, rotations[wiring["rotation"]] ^ _BGR * wiring["bgr"])
    panel.start_steps = _wake(panel, bus, pins["reset"], clock)
    return panel


def _wake(panel: "ColorPanel", bus: "SpiBus", reset: "Any", clock: "Clock") -> "Iterator[int]":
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


def _is_ili9341(machine: "Any", pins: "dict[str, Any]", wiring: "dict[str, Any]") -> bool:
    """An ILI9341 answers with zeros. Call this before the panel's own bus is opened."""
    controller = wiring.get("controller")
    if controller != "auto":
        return bool(controller == "ili9341")
    spi = open_spi(machine, wiring, _READ_BAUDRATE, machine.Pin(wiring["miso"]))
    pins["cs"].value(0)
    pins["dc"].value(0)
    spi.write(_READ_ID)
    pins["dc"].value(1)
    answer = spi.read(4)
    pins["cs"].value(1)
    spi.deinit()
    maker = (answer[0] << 1 | answer[1] >> 7) & 0xFF  # it starts one bit late
    return bytes([maker]) not in _ST7789_MAKERS
