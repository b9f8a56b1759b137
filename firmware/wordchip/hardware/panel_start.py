"""Opens a colour panel on SPI, and finds out which controller it has."""

from wordchip import const
from wordchip.hardware.panel_waking import waking_panel
from wordchip.hardware.spi_setup import open_pins, open_spi
from wordchip.loader import keep, resident

if False:
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.bus import SpiBus
    from wordchip.hardware.panel import ColorPanel
    from wordchip.loader import Entry

_BUS: "Entry[type[SpiBus]]" = resident("hardware.bus:SpiBus")

_READ_ID = const(b"\x04")
_READ_BAUDRATE = const(1_000_000)  # both controllers answer far more slowly than they listen
_ST7789_MAKERS = const(b"\x85\x81")  # the first byte of its answer, by batch


def open_panel(machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> "ColorPanel":
    pins = open_pins(machine, wiring)
    is_ili9341 = _is_ili9341(machine, pins, wiring)
    bus = keep(_BUS)(open_spi(machine, wiring, wiring["baudrate"]), pins["dc"], pins["cs"])
    return waking_panel(bus, wiring, is_ili9341, pins["reset"], clock)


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
