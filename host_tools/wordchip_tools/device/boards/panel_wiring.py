"""Checks a board file's [panel], whose keys depend on its bus."""

from typing import Any

from msgspec.structs import asdict

from wordchip.parts import OLEDS
from wordchip_tools.device.boards.claims import PinClaims, WiringError
from wordchip_tools.device.boards.tables import Panel

CONTROLLER_COLUMNS = 240
CONTROLLER_ROWS = 320
_SMALLEST_SIDE = 128
_SHORTEST_LONG_SIDE = 240  # on less, a phrase and its alphabet would overlap
_OLED_SIZE = {"width": 128, "height": 64}
_PINS_IN_REGISTER = 32

_FOR_ALL = ("driver", "controller", "rotation", "width", "height", "reset", "power")
_FOR_COLOR = (
    *("column_offset", "row_offset", "invert", "bgr"),
    *("dc", "cs", "backlight", "backlight_hz", "dim_percent"),
)
_OLED_KEYS = (*_FOR_ALL, "sda", "scl")
_SPI_KEYS = (*_FOR_ALL, *_FOR_COLOR, "spi", "spi_mode", "baudrate", "sck", "mosi", "miso")
_PARALLEL_KEYS = (*_FOR_ALL, *_FOR_COLOR, "data", "write", "read")
_OUTPUTS = ("sck", "mosi", "sda", "scl", "write", "read", "dc", "cs", "reset", "backlight", "power")


def panel_wiring(panel: Panel, pins: PinClaims) -> dict[str, Any]:
    """The table for the firmware. It has only the keys of the panel's bus."""
    if panel.driver != "builtin" and (panel.controller != "st7789" or panel.data):
        fault = 'must be "builtin": the others drive only an ST7789 on SPI'
        raise WiringError("panel.driver", fault)
    if panel.controller in OLEDS:
        values = _oled(panel)
        for key in ("sda", "scl"):
            pins.require_may_rest_high(f"panel.{key}", values[key])
    else:
        values = _on_spi(panel, pins) if panel.data is None else _on_8_bits(panel, pins)
        _check_size(values)
        if panel.invert is None:
            values["invert"] = panel.controller == "st7789"
        if panel.dim_percent is None:
            del values["dim_percent"]
    for key in _OUTPUTS:
        pins.output(f"panel.{key}", values.get(key))
    return values


def _oled(panel: Panel) -> dict[str, Any]:
    values = _values(panel, _OLED_KEYS, ("sda", "scl"), "an OLED on I2C")
    for key, size in _OLED_SIZE.items():
        if values[key] not in (None, size):
            raise WiringError(f"panel.{key}", f"must be {size} for an OLED, not {values[key]}")
    if panel.rotation % 2:
        raise WiringError("panel.rotation", f"must be 0 or 2 for an OLED, not {panel.rotation}")
    return values | _OLED_SIZE


def _on_spi(panel: Panel, pins: PinClaims) -> dict[str, Any]:
    values = _values(panel, _SPI_KEYS, ("sck", "mosi", "dc"), "a colour panel on SPI")
    buses = pins.offered.spi_buses
    if panel.spi not in (None, *buses):
        choices = " or ".join(map(str, buses))
        raise WiringError("panel.spi", f"must be {choices} on the {pins.chip}, not {panel.spi}")
    for key in ("miso", "cs"):
        if panel.controller == "auto" and values[key] is None:
            raise WiringError(f"panel.{key}", 'is missing. The controller "auto" needs it to ask')
    pins.input("panel.miso", panel.miso)
    return values | {"spi": panel.spi or buses[0]}


def _on_8_bits(panel: Panel, pins: PinClaims) -> dict[str, Any]:
    values = _values(panel, _PARALLEL_KEYS, ("write", "dc"), "a panel on an 8-bit bus")
    data = values["data"]
    if pins.chip != "esp32s3":
        raise WiringError("panel.data", "needs an esp32s3, whose registers the 8-bit bus writes")
    if panel.controller == "auto":
        raise WiringError("panel.controller", 'cannot be "auto" on an 8-bit bus')
    if len(data) != 8 or len({pin // _PINS_IN_REGISTER for pin in data}) > 1:
        raise WiringError("panel.data", "must be 8 pins, either all below 32 or all from 32 up")
    for pin in data:
        pins.output("panel.data", pin)
    return values


def _values(
    panel: Panel, keys: tuple[str, ...], needed: tuple[str, ...], kind: str
) -> dict[str, Any]:
    values, defaults = asdict(panel), asdict(Panel())
    for key, value in values.items():
        if key not in keys and value != defaults[key]:
            hint = ' For an OLED, set controller to "ssd1306" or "sh1106".' * (key in _OLED_KEYS)
            fault = f"is no key of {kind}.{hint} Its keys are {', '.join(keys)}"
            raise WiringError(f"panel.{key}", fault)
    for key in needed:
        if values[key] is None:
            raise WiringError(f"panel.{key}", "is missing. It must be an output pin's GPIO number")
    return {key: value for key, value in values.items() if key in keys}


def _check_size(values: dict[str, Any]) -> None:
    """The glass must lie within the controller's memory, which turns with the rotation."""
    columns, rows = CONTROLLER_COLUMNS, CONTROLLER_ROWS
    if values["rotation"] % 2:
        columns, rows = rows, columns
    _check_range(values, "width", _SMALLEST_SIDE, columns)
    _check_range(values, "height", _SMALLEST_SIDE, rows)
    if max(values["width"], values["height"]) < _SHORTEST_LONG_SIDE:
        raise WiringError("panel.height", f"or 'panel.width' must be {_SHORTEST_LONG_SIDE} or more")
    _check_range(values, "column_offset", 0, columns - values["width"])
    _check_range(values, "row_offset", 0, rows - values["height"])


def _check_range(values: dict[str, Any], key: str, least: int, most: int) -> None:
    wanted = f"must be a whole number, {least} to {most}"
    if values[key] is None:
        raise WiringError(f"panel.{key}", f"is missing. It {wanted}")
    if not least <= values[key] <= most:
        raise WiringError(f"panel.{key}", f"{wanted}, not {values[key]}")
