"""Checks a board file against what its chip offers, and works out what the firmware needs."""

from typing import Any

from msgspec.structs import asdict

from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.device.boards.tables import Battery, BoardFile, Buttons, Panel

CONTROLLER_COLUMNS = 240
CONTROLLER_ROWS = 320
_SMALLEST_SIDE = 128
_SHORTEST_LONG_SIDE = 240  # on less, a phrase and its alphabet would overlap


class WiringError(Exception):
    def __init__(self, key: str, fault: str) -> None:
        super().__init__(f"'{key}' {fault}")


def hardware_of(file: BoardFile) -> dict[str, dict[str, Any]]:
    """The hardware tables of wordchip.json. A board for serial play has none."""
    if not (file.panel or file.buttons or file.battery):
        return {}
    if file.panel is None or file.buttons is None:
        missing = "panel" if file.panel is None else "buttons"
        raise WiringError(missing, "is missing. A handheld needs both [panel] and [buttons]")
    wiring = _Wiring(file.chip)
    hardware = {"panel": wiring.panel(file.panel), "buttons": wiring.buttons(file.buttons)}
    if file.battery:
        hardware["battery"] = wiring.battery(file.battery)
    return hardware


class _Wiring:
    """Takes one table at a time, and remembers which pins are in use."""

    def __init__(self, chip: str) -> None:
        self._chip = chip
        self._pins = CHIP_PINS[chip]
        self._key_by_pin: dict[int, str] = {}

    def panel(self, panel: Panel) -> dict[str, Any]:
        _check_size(panel)
        buses = self._pins.spi_buses
        if panel.spi not in (None, *buses):
            choices = " or ".join(map(str, buses))
            raise WiringError(
                "panel.spi", f"must be {choices} on the {self._chip}, not {panel.spi}"
            )
        values = asdict(panel) | {"spi": panel.spi or buses[0]}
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

    def battery(self, battery: Battery) -> dict[str, Any]:
        self._claim("battery.adc", battery.adc, self._pins.analog, "an analog pin")
        self._claim_output("battery.enable", battery.enable)
        return asdict(battery)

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
