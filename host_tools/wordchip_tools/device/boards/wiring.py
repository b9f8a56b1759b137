"""Checks a board file against what its chip offers, and works out what the firmware needs."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import asdict

from wordchip.parts import INPUT, PARTS
from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.device.boards.tables import (
    Battery,
    BoardFile,
    Buttons,
    Clock,
    Keyboard,
    Panel,
    Power,
    Touch,
)

CONTROLLER_COLUMNS = 240
CONTROLLER_ROWS = 320
_SMALLEST_SIDE = 128
_SHORTEST_LONG_SIDE = 240  # on less, a phrase and its alphabet would overlap
_LEAST_TOUCH_SPAN = 600
_TOUCH_OUTPUTS, _TOUCH_INPUTS = ("sck", "mosi", "cs"), ("miso", "interrupt", "button")
_CARDPUTER_SELECT = [8, 9, 11]
_CARDPUTER_SENSE = [13, 15, 3, 4, 5, 6, 7]


class WiringError(Exception):
    def __init__(self, key: str, fault: str) -> None:
        super().__init__(f"'{key}' {fault}")


def hardware_of(file: BoardFile) -> dict[str, dict[str, Any]]:
    """The hardware tables of wordchip.json. A board for serial play has none."""
    declared = {part.table for part in PARTS}
    tables = {name: table for name, table in asdict(file).items() if name in declared and table}
    if tables:
        _check_tables(tables.keys())
    wiring = _Wiring(file.chip)
    return {name: getattr(wiring, name)(table) for name, table in tables.items()}


def _check_tables(names: Collection[str]) -> None:
    choices = list(dict.fromkeys(part.table for part in PARTS if part.role == INPUT))
    needs = f"A handheld needs [panel], and one of [{'], ['.join(choices)}]"
    inputs = [name for name in choices if name in names]
    if "panel" not in names or not inputs:
        raise WiringError(choices[0] if "panel" in names else "panel", f"is missing. {needs}")
    if len(inputs) > 1:
        raise WiringError(inputs[1], f"cannot stand beside '{inputs[0]}'. {needs}")


class _Wiring:
    """Has a method for each table, by its name, and remembers which pins are in use."""

    def __init__(self, chip: str) -> None:
        self._chip = chip
        self._pins = CHIP_PINS[chip]
        self._panel_bus: int | None = None
        self._key_by_pin: dict[int, str] = {}

    def panel(self, panel: Panel) -> dict[str, Any]:
        _check_size(panel)
        buses = self._pins.spi_buses
        if panel.spi not in (None, *buses):
            choices = " or ".join(map(str, buses))
            raise WiringError(
                "panel.spi", f"must be {choices} on the {self._chip}, not {panel.spi}"
            )
        _check_controller(panel)
        values = asdict(panel) | {"spi": panel.spi or buses[0]}
        self._panel_bus = values["spi"]
        if panel.invert is None:
            values["invert"] = panel.controller == "st7789"
        if panel.miso is not None:
            self._claim("panel.miso", panel.miso, self._pins.usable, "a free pin")
        for key in ("sck", "mosi", "dc", "cs", "reset", "backlight", "power"):
            self._claim_output(f"panel.{key}", values[key])
        return values

    def buttons(self, buttons: Buttons) -> dict[str, Any]:
        values = asdict(buttons)
        for key, pin in values.items():
            self._claim(f"buttons.{key}", pin, self._pins.usable, "a free pin")
        return values | {
            "pull_up": [pin for pin in values.values() if pin not in self._pins.input_only],
            "can_wake": buttons.right in self._pins.waking,
        }

    def touch(self, touch: Touch) -> dict[str, Any]:
        buses = [bus for bus in self._pins.spi_buses if bus != self._panel_bus]
        if not buses or touch.spi not in (None, *buses):
            raise WiringError("touch.spi", f"must be a bus of the {self._chip} besides the panel's")
        spans = {"right": touch.right - touch.left, "bottom": touch.bottom - touch.top}
        for key, span in spans.items():
            if abs(span) < _LEAST_TOUCH_SPAN:
                fault = f"must be {_LEAST_TOUCH_SPAN} or more from the reading at the opposite edge"
                raise WiringError(f"touch.{key}", fault)
        pins = {key: getattr(touch, key) for key in _TOUCH_OUTPUTS + _TOUCH_INPUTS}
        for key, pin in pins.items():
            if key in _TOUCH_OUTPUTS:
                self._claim_output(f"touch.{key}", pin)
            elif pin is not None:
                self._claim(f"touch.{key}", pin, self._pins.usable, "a free pin")
        can_pull_up = self._pins.usable - self._pins.input_only
        return pins | {
            "spi": touch.spi or buses[0],
            "pull_up": [pin for pin in (touch.interrupt, touch.button) if pin in can_pull_up],
            "calibration": [int(touch.swap_axes), touch.left, touch.right, touch.top, touch.bottom],
        }

    def keyboard(self, keyboard: Keyboard) -> dict[str, Any]:
        for pin in (*_CARDPUTER_SELECT, *_CARDPUTER_SENSE):
            self._claim_output("keyboard.model", pin)
        sda, scl, _interrupt = _CARDPUTER_SELECT  # on the ADV
        return {"select": _CARDPUTER_SELECT, "sense": _CARDPUTER_SENSE, "sda": sda, "scl": scl}

    def battery(self, battery: Battery) -> dict[str, Any]:
        self._claim("battery.adc", battery.adc, self._pins.analog, "an analog pin")
        self._claim_output("battery.enable", battery.enable)
        return asdict(battery)

    def power(self, power: Power) -> dict[str, Any]:
        self._claim_output("power.hold", power.hold)
        return asdict(power)

    def clock(self, clock: Clock) -> dict[str, Any]:
        self._claim_output("clock.sda", clock.sda)
        self._claim_output("clock.scl", clock.scl)
        return asdict(clock)

    def _claim_output(self, key: str, pin: int | None) -> None:
        if pin is not None:
            self._claim(key, pin, self._pins.usable - self._pins.input_only, "an output pin")

    def _claim(self, key: str, pin: int, allowed: frozenset[int], kind: str) -> None:
        if pin not in allowed:
            listed = ", ".join(map(str, sorted(allowed)))
            raise WiringError(key, f"must be {kind} of the {self._chip} ({listed}), not {pin}")
        if pin in self._key_by_pin:
            raise WiringError(key, f"uses pin {pin}, which is already {self._key_by_pin[pin]}")
        self._key_by_pin[pin] = key


def _check_controller(panel: Panel) -> None:
    if panel.controller != "st7789" and panel.driver != "builtin":
        raise WiringError("panel.driver", 'must be "builtin": the others drive only an ST7789')
    for key, pin in (("miso", panel.miso), ("cs", panel.cs)):
        if panel.controller == "auto" and pin is None:
            raise WiringError(f"panel.{key}", 'is missing. The controller "auto" needs it to ask')


def _check_size(panel: Panel) -> None:
    """The glass must lie within the controller's memory, which turns with the rotation."""
    columns, rows = CONTROLLER_COLUMNS, CONTROLLER_ROWS
    if panel.rotation % 2:
        columns, rows = rows, columns
    _check_range("panel.width", panel.width, _SMALLEST_SIDE, columns)
    _check_range("panel.height", panel.height, _SMALLEST_SIDE, rows)
    if max(panel.width, panel.height) < _SHORTEST_LONG_SIDE:
        raise WiringError("panel.height", f"or 'panel.width' must be {_SHORTEST_LONG_SIDE} or more")
    _check_range("panel.column_offset", panel.column_offset, 0, columns - panel.width)
    _check_range("panel.row_offset", panel.row_offset, 0, rows - panel.height)


def _check_range(key: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise WiringError(key, f"must be a whole number, {least} to {most}, not {value}")
