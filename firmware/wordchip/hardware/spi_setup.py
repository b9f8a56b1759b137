"""Opens the pins and the SPI bus of a panel."""

from wordchip.hardware.bus import output

if False:
    from typing import Any


def open_pins(machine: "Any", wiring: "dict[str, Any]") -> "dict[str, Any]":
    return {name: output(machine, wiring[name], 1) for name in ("reset", "dc", "cs")}


def open_spi(machine: "Any", wiring: "dict[str, Any]", baudrate: int, miso: object = None) -> "Any":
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
