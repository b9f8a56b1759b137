"""The keys of a board file, with their types and defaults.

What depends on the chip or on another key is checked in `wiring.py`.
"""

from typing import Annotated, Literal

from msgspec import Meta

from wordchip_tools.toml_file import Table

# Stock MicroPython crashes at the next step up, 40 MHz, unless the pins are the bus's own.
MAX_BAUDRATE = 26_666_667

Pin = Annotated[int, Meta(description="a pin's GPIO number")]
OutputPin = Annotated[int, Meta(description="an output pin's GPIO number")]
AnalogPin = Annotated[int, Meta(description="an analog pin's GPIO number")]
Reading = Annotated[int, Meta(ge=0, le=4095)]
Pixels = Annotated[int, Meta(description="a whole number of pixels")]


class Panel(Table, kw_only=True):
    driver: Literal["builtin", "st7789", "st7789py"] = "builtin"
    controller: Literal["st7789", "ili9341", "auto"] = "st7789"
    rotation: Annotated[int, Meta(ge=0, le=3)] = 0
    width: Pixels
    height: Pixels
    column_offset: Pixels = 0
    row_offset: Pixels = 0
    invert: bool | None = None  # None is true for an ST7789 alone
    bgr: bool = False
    spi: int | None = None  # None is the chip's usual bus
    spi_mode: Annotated[int, Meta(ge=0, le=3)] = 0
    baudrate: Annotated[int, Meta(ge=1_000_000, le=MAX_BAUDRATE)] = MAX_BAUDRATE
    sck: OutputPin
    mosi: OutputPin
    miso: Pin | None = None
    dc: OutputPin
    cs: OutputPin | None = None
    reset: OutputPin | None = None
    backlight: OutputPin | None = None
    backlight_hz: Annotated[int, Meta(ge=100, le=40_000)] = 1000
    power: OutputPin | None = None


class Buttons(Table):
    left: Pin
    right: Pin


class Touch(Table, kw_only=True):
    model: Literal["xpt2046"]
    spi: int | None = None  # None is a bus that the panel does not use
    sck: OutputPin
    mosi: OutputPin
    miso: Pin
    cs: OutputPin
    interrupt: Pin
    button: Pin | None = None
    swap_axes: bool = False
    left: Reading = 300
    right: Reading = 3800
    top: Reading = 300
    bottom: Reading = 3800


class Keyboard(Table):
    model: Literal["cardputer"]


class Battery(Table):
    adc: AnalogPin
    enable: OutputPin | None = None
    divider: Annotated[int, Meta(ge=1, le=10)] = 2


class Power(Table):
    hold: OutputPin


class Clock(Table):
    model: Literal["bm8563", "pcf8563"]
    sda: OutputPin
    scl: OutputPin


class BoardFile(Table):
    chip: Literal["esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6"]
    panel: Panel | None = None
    buttons: Buttons | None = None
    touch: Touch | None = None
    keyboard: Keyboard | None = None
    battery: Battery | None = None
    power: Power | None = None
    clock: Clock | None = None
