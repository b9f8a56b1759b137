"""Opens a colour panel on an ESP32-S3's pins, as an 8-bit bus."""

from array import array

from wordchip import const
from wordchip.hardware.bus import output
from wordchip.hardware.panel_waking import waking_panel
from wordchip.loader import keep, resident

if False:
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.hardware.panel import ColorPanel
    from wordchip.hardware.parallel_bus import ParallelBus
    from wordchip.loader import Entry

_BUS: "Entry[type[ParallelBus]]" = resident("hardware.parallel_bus:ParallelBus")

# The register that sets pins 0 to 31 is at 0x60004008, which is past a small integer.
_SET_HIGH_HALF, _SET_LOW_HALF = 0x6000, 0x4008
_TO_CLEAR = const(4)  # bytes from a register that sets pins to the one that clears them
_TO_NEXT_BANK = const(12)  # and to the one that sets pins 32 and up


def open_parallel_panel(machine: "Any", wiring: "dict[str, Any]", clock: "Clock") -> "ColorPanel":
    for number in wiring["data"] + [wiring["write"], wiring["read"]]:
        output(machine, number, 1)
    dc, cs, reset = [output(machine, wiring[name], 1) for name in ("dc", "cs", "reset")]
    bus = keep(_BUS)(_strobe_table(wiring["data"], wiring["write"]), dc, cs)
    return waking_panel(bus, wiring, wiring["controller"] == "ili9341", reset, clock)


def _strobe_table(data: list[int], write: int) -> "array[int]":
    """The pins for each value of a byte's low half, and of its high half. Then the registers that
    set and clear the data pins, those for the write pin, and that pin."""
    words = [
        sum([(value >> bit & 1) << data[first + bit] % 32 for bit in range(4)])
        for first in (0, 4)
        for value in range(16)
    ]
    for pin in (data[0], write):
        register = (_SET_HIGH_HALF << 16) + _SET_LOW_HALF + pin // 32 * _TO_NEXT_BANK
        words += [register, register + _TO_CLEAR]
    return array("I", words + [1 << write % 32])
