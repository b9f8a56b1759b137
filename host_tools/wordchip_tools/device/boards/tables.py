"""The keys of a board file, with their types and defaults.

What depends on the chip or on another key is checked in `wiring.py`.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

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
    """Which keys it needs depends on its bus."""

    advice: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("address", "addr", "i2c_address"),
        "Remove it: the game finds an OLED at 0x3C or 0x3D, which modules mark as 0x78 or 0x7A",
    )

    driver: Literal["builtin", "st7789", "st7789py"] = "builtin"
    controller: Literal["st7789", "ili9341", "auto", "ssd1306", "sh1106"] = "st7789"
    rotation: Annotated[int, Meta(ge=0, le=3)] = 0
    width: Pixels | None = None
    height: Pixels | None = None
    column_offset: Pixels = 0
    row_offset: Pixels = 0
    invert: bool | None = None  # None is true for an ST7789 alone
    bgr: bool = False
    spi: int | None = None  # None is the chip's usual bus
    spi_mode: Annotated[int, Meta(ge=0, le=3)] = 0
    baudrate: Annotated[int, Meta(ge=1_000_000, le=MAX_BAUDRATE)] = MAX_BAUDRATE
    sck: OutputPin | None = None
    mosi: OutputPin | None = None
    miso: Pin | None = None
    data: list[OutputPin] | None = None
    write: OutputPin | None = None
    read: OutputPin | None = None
    sda: OutputPin | None = None
    scl: OutputPin | None = None
    dc: OutputPin | None = None
    cs: OutputPin | None = None
    reset: OutputPin | None = None
    backlight: OutputPin | None = None
    backlight_hz: Annotated[int, Meta(ge=100, le=40_000)] = 1000
    dim_percent: Annotated[int, Meta(ge=1, le=100)] | None = None
    power: OutputPin | None = None


class Buttons(Table):
    left: Pin
    right: Pin
    back: Pin | None = None


class Encoder(Table):
    advice: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("clk", "dt", "sw"), "CLK is 'a', DT is 'b', and SW is 'button'"
    )

    a: Pin
    b: Pin
    button: Pin
    edges: Literal[4, 2] = 4  # of both lines together, from one click to the next


class Touch(Table, kw_only=True):
    model: Literal["xpt2046"]
    spi: int | None = None  # None is the panel's if it has the panel's pins, and else the other
    sck: OutputPin
    mosi: OutputPin
    miso: Pin
    cs: OutputPin
    interrupt: Pin | None = None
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


class Buzzer(Table):
    pin: OutputPin


class BoardFile(Table):
    chip: Literal["esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6"]
    panel: Panel | None = None
    buttons: Buttons | None = None
    encoder: Encoder | None = None
    touch: Touch | None = None
    keyboard: Keyboard | None = None
    battery: Battery | None = None
    power: Power | None = None
    clock: Clock | None = None
    buzzer: Buzzer | None = None
