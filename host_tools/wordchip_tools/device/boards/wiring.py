"""Checks a board file against what its chip offers, and works out what the firmware needs."""

from collections.abc import Collection
from typing import Any, get_args

from msgspec.structs import asdict, fields

from wordchip.parts import INPUT, OLEDS, PARTS
from wordchip_tools.device.boards.claims import PinClaims, WiringError
from wordchip_tools.device.boards.panel_wiring import panel_wiring
from wordchip_tools.device.boards.tables import (
    AnalogPin,
    BoardFile,
    Buttons,
    Encoder,
    Keyboard,
    OutputPin,
    Panel,
    Pin,
    Touch,
)
from wordchip_tools.toml_file import Table

_LEAST_TOUCH_SPAN = 600
_TOUCH_OUTPUTS, _TOUCH_INPUTS = ("sck", "mosi", "cs"), ("miso", "interrupt", "button")
_BUS_PINS = ("sck", "mosi", "miso")
_INPUTS_FOR_OLED = ("buttons", "encoder")
_CARDPUTER_SELECT = [8, 9, 11]
_CARDPUTER_SENSE = [13, 15, 3, 4, 5, 6, 7]


def hardware_of(file: BoardFile) -> dict[str, dict[str, Any]]:
    """The hardware tables of wordchip.json. A board for serial play has none."""
    declared = {part.table for part in PARTS}
    tables = {name: table for name, table in asdict(file).items() if name in declared and table}
    if tables:
        _check_tables(tables.keys(), file.panel)
    wiring = _Wiring(file.chip)
    return {name: wiring.of(name, table) for name, table in tables.items()}


def _check_tables(names: Collection[str], panel: Panel | None) -> None:
    if not panel:
        raise WiringError("panel", f"is missing. A board with [{next(iter(names))}] needs a screen")
    rows = [part for part in PARTS if part.role == INPUT and part.table != "panel"]
    inputs = [name for name in dict.fromkeys(part.table for part in rows) if name in names]
    if len(inputs) > 1:
        raise WiringError(inputs[1], f"cannot stand beside '{inputs[0]}'. A board has one input")
    if panel.controller in OLEDS and set(inputs) - set(_INPUTS_FOR_OLED):
        raise WiringError(inputs[0], "needs a colour panel. An OLED takes [buttons] or [encoder]")


class _Wiring:
    """A table that needs more than its pins claimed has a method of its name."""

    def __init__(self, chip: str) -> None:
        self._pins = PinClaims(chip)
        self._panel: dict[str, Any] = {}

    def of(self, name: str, table: Table) -> dict[str, Any]:
        if hasattr(self, name):
            values: dict[str, Any] = getattr(self, name)(table)
            return values
        claims = {Pin: self._pins.input, OutputPin: self._pins.output, AnalogPin: self._pins.analog}
        for field in fields(table):
            for kind, claim in claims.items():
                if kind in (field.type, *get_args(field.type)):
                    claim(f"{name}.{field.name}", getattr(table, field.name))
        return asdict(table)

    def panel(self, panel: Panel) -> dict[str, Any]:
        self._panel = panel_wiring(panel, self._pins)
        return self._panel

    def buttons(self, buttons: Buttons) -> dict[str, Any]:
        pins = {key: pin for key, pin in asdict(buttons).items() if pin is not None}
        return self._contacts("buttons", pins, buttons.right)

    def encoder(self, encoder: Encoder) -> dict[str, Any]:
        pins = {"a": encoder.a, "b": encoder.b, "button": encoder.button}
        for key in ("a", "b"):
            self._pins.require_may_rest_high(f"encoder.{key}", pins[key])
        return self._contacts("encoder", pins, encoder.button) | {"edges": encoder.edges}

    def touch(self, touch: Touch) -> dict[str, Any]:
        spans = {"right": touch.right - touch.left, "bottom": touch.bottom - touch.top}
        for key, span in spans.items():
            if abs(span) < _LEAST_TOUCH_SPAN:
                fault = f"must be {_LEAST_TOUCH_SPAN} or more from the reading at the opposite edge"
                raise WiringError(f"touch.{key}", fault)
        is_shared = touch.sck == self._panel.get("sck")
        bus = self._panels_bus(touch) if is_shared else self._own_bus(touch)
        pins = {key: getattr(touch, key) for key in _TOUCH_OUTPUTS + _TOUCH_INPUTS}
        for key, pin in pins.items():
            if not (is_shared and key in _BUS_PINS and pin == self._panel[key]):
                claim = self._pins.output if key in _TOUCH_OUTPUTS else self._pins.input
                claim(f"touch.{key}", pin)
        calibration = [int(touch.swap_axes), touch.left, touch.right, touch.top, touch.bottom]
        pull_up = self._pins.with_pull_up([touch.interrupt, touch.button])
        return pins | bus | {"pull_up": pull_up, "calibration": calibration}

    def keyboard(self, keyboard: Keyboard) -> dict[str, Any]:
        for pin in (*_CARDPUTER_SELECT, *_CARDPUTER_SENSE):
            self._pins.output("keyboard.model", pin)
        sda, scl, _interrupt = _CARDPUTER_SELECT  # on the ADV
        return {"select": _CARDPUTER_SELECT, "sense": _CARDPUTER_SENSE, "sda": sda, "scl": scl}

    def _contacts(self, table: str, pins: dict[str, int], waking: int) -> dict[str, Any]:
        for key, pin in pins.items():
            self._pins.input(f"{table}.{key}", pin)
        pull_up = self._pins.with_pull_up(pins.values())
        return pins | {"pull_up": pull_up, "can_wake": waking in self._pins.offered.waking}

    def _own_bus(self, touch: Touch) -> dict[str, Any]:
        buses = [bus for bus in self._pins.offered.spi_buses if bus != self._panel.get("spi")]
        if not buses or touch.spi not in (None, *buses):
            raise WiringError(
                "touch.spi",
                f"must be a bus of the {self._pins.chip} besides the panel's. "
                "To share that one, give the panel's sck and mosi",
            )
        return {"spi": touch.spi or buses[0]}

    def _panels_bus(self, touch: Touch) -> dict[str, Any]:
        panel, why = self._panel, "since the touch panel shares the panel's bus"
        if panel["cs"] is None:
            raise WiringError("panel.cs", f"is missing. It is needed, {why}")
        if panel["driver"] != "builtin":
            raise WiringError("panel.driver", f'must be "builtin", {why}')
        for key, value in {"spi": touch.spi or panel["spi"], "mosi": touch.mosi}.items():
            if value != panel[key]:
                raise WiringError(f"touch.{key}", f"must be {panel[key]}, {why}")
        if panel["miso"] not in (None, touch.miso):
            raise WiringError("touch.miso", f"must be {panel['miso']}, {why}")
        return {
            "spi": panel["spi"],
            "panel_cs": panel["cs"],
            "panel_baudrate": panel["baudrate"],
            "panel_mode": panel["spi_mode"],
        }
