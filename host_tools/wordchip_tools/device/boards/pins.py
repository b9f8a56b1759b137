"""Which pins and buses each chip offers. From MicroPython's ports/esp32: machine_pin.h,
machine_adc.c and modesp32.h."""

from dataclasses import dataclass


def _pins(*spans: tuple[int, int]) -> frozenset[int]:
    return frozenset(pin for first, last in spans for pin in range(first, last + 1))


@dataclass(frozen=True)
class ChipPins:
    usable: frozenset[int]  # less those of the flash chip and the console
    input_only: frozenset[int]  # these have no pull-up either
    analog: frozenset[int]
    waking: frozenset[int]  # for esp32.wake_on_ext0
    spi_buses: tuple[int, ...]
    native_arch: str  # mpy-cross's name for the processor
    flash_voltage: int | None = None  # if this pin is high at reset, the flash gets only 1.8 V


CHIP_PINS = {
    "esp32": ChipPins(
        usable=_pins((0, 0), (2, 2), (4, 5), (12, 23), (25, 27), (32, 39)),
        input_only=_pins((34, 39)),
        analog=_pins((0, 0), (2, 2), (4, 4), (12, 15), (25, 27), (32, 39)),
        waking=_pins((0, 0), (2, 2), (4, 4), (12, 15), (25, 27), (32, 39)),
        spi_buses=(2, 1),
        native_arch="xtensawin",
        flash_voltage=12,
    ),
    "esp32s2": ChipPins(
        usable=_pins((0, 18), (21, 21), (33, 46)),
        input_only=_pins((46, 46)),
        analog=_pins((1, 18)),
        waking=_pins((0, 21)),
        spi_buses=(1, 2),
        native_arch="xtensawin",
        flash_voltage=45,
    ),
    "esp32s3": ChipPins(
        usable=_pins((0, 18), (21, 21), (33, 48)),
        input_only=_pins(),
        analog=_pins((1, 18)),
        waking=_pins((0, 21)),
        spi_buses=(1, 2),
        native_arch="xtensawin",
        flash_voltage=45,
    ),
    "esp32c3": ChipPins(
        usable=_pins((0, 13), (20, 21)),
        input_only=_pins(),
        analog=_pins((0, 5)),
        waking=_pins(),
        spi_buses=(1,),
        native_arch="rv32imc",
    ),
    "esp32c6": ChipPins(
        usable=_pins((0, 11), (14, 23)),
        input_only=_pins(),
        analog=_pins((0, 6)),
        waking=_pins(),
        spi_buses=(1,),
        native_arch="rv32imc",
    ),
}
