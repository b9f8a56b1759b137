"""Reads and checks board files. docs/boards.md describes their keys."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli

from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import BOARDS

DRIVERS = ("builtin", "st7789", "st7789py")
# Stock MicroPython crashes at the next step up, 40 MHz, unless the pins are the bus's own.
MAX_BAUDRATE = 26_666_667
CONTROLLER_SIZE = (240, 320)
_SMALLEST_SIDE = 128
_SHORTEST_LONG_SIDE = 240  # on less, a phrase and its alphabet would overlap
_REQUIRED = object()


@dataclass(frozen=True)
class Board:
    name: str
    chip: str
    hardware: dict[str, dict[str, Any]]  # for the firmware, with every default filled in

    @property
    def has_screen(self) -> bool:
        return "panel" in self.hardware


class _Table:
    """One table of a board file. Each key is checked as it is taken."""

    def __init__(self, path: Path, name: str, values: object) -> None:
        self._path = path
        self._prefix = f"{name}." if name else ""
        if not isinstance(values, dict):
            raise ToolError(f"{path}: {name} must be a table, written [{name}].")
        self._values = values
        self.taken: dict[str, Any] = {}

    def refuse(self, key: str, reason: str) -> ToolError:
        return ToolError(f"{self._path}: {self._prefix}{key} {reason}.")

    def take(self, key: str, allowed: Collection[Any], what: str, default: Any = _REQUIRED) -> Any:
        value = self._values.get(key, default)
        if value is _REQUIRED:
            raise self.refuse(key, f"is missing; it must be {what}")
        if key in self._values:
            same_type = type(value) is type(next(iter(allowed)))
            if not same_type or value not in allowed:
                raise self.refuse(key, f"must be {what}, not {value!r}")
        self.taken[key] = value
        return value

    def number(self, key: str, low: int, high: int, default: Any = _REQUIRED) -> Any:
        return self.take(key, range(low, high + 1), f"a whole number, {low} to {high}", default)

    def choice(self, key: str, choices: tuple[Any, ...], default: Any = _REQUIRED) -> Any:
        names = (str(c).lower() if isinstance(c, bool) else repr(c) for c in choices)
        return self.take(key, choices, " or ".join(names), default)

    def finish(self, *also_known: str) -> dict[str, Any]:
        known = [*self.taken, *also_known]
        for key in self._values:
            if key not in known:
                raise self.refuse(key, f"is not a known key; the keys are {', '.join(known)}")
        return self.taken


class _Wiring:
    """Checks the hardware tables against what the chip offers, and each pin's single use."""

    def __init__(self, chip: str) -> None:
        self._chip = chip
        self._pins = CHIP_PINS[chip]
        self._users: dict[int, str] = {}

    def panel(self, table: _Table) -> dict[str, Any]:
        table.choice("driver", DRIVERS, "builtin")
        rotation = table.number("rotation", 0, 3, 0)
        columns, rows = CONTROLLER_SIZE[::-1] if rotation % 2 else CONTROLLER_SIZE
        width = table.number("width", _SMALLEST_SIDE, columns)
        height = table.number("height", _SMALLEST_SIDE, rows)
        if max(width, height) < _SHORTEST_LONG_SIDE:
            raise table.refuse("height", f"or width must be {_SHORTEST_LONG_SIDE} or more")
        table.number("column_offset", 0, columns - width, 0)
        table.number("row_offset", 0, rows - height, 0)
        table.choice("invert", (True, False), True)
        table.choice("bgr", (True, False), False)
        table.choice("spi", self._pins.spi_buses, self._pins.spi_buses[0])
        table.number("spi_mode", 0, 3, 0)
        table.number("baudrate", 1_000_000, MAX_BAUDRATE, MAX_BAUDRATE)
        for key in ("sck", "mosi", "dc"):
            self._output(table, key, _REQUIRED)
        for key in ("cs", "reset", "backlight"):
            self._output(table, key, None)
        self._output(table, "power", None)
        return table.finish()

    def buttons(self, table: _Table) -> dict[str, Any]:
        pins = [self._pin(table, key, self._pins.usable, "a free pin") for key in ("left", "right")]
        return table.finish() | {
            "pull_up": [pin for pin in pins if pin not in self._pins.input_only],
            "can_wake": pins[1] in self._pins.waking,
        }

    def battery(self, table: _Table) -> dict[str, Any]:
        self._pin(table, "adc", self._pins.analog, "an analog pin")
        self._output(table, "enable", None)
        table.number("divider", 1, 10, 2)
        return table.finish()

    def _output(self, table: _Table, key: str, default: Any) -> None:
        self._pin(table, key, self._pins.usable - self._pins.input_only, "an output pin", default)

    def _pin(
        self, table: _Table, key: str, allowed: frozenset[int], kind: str, default: Any = _REQUIRED
    ) -> Any:
        listed = ", ".join(map(str, sorted(allowed)))
        pin = table.take(key, allowed, f"{kind} of the {self._chip} ({listed})", default)
        if pin is not None and self._users.setdefault(pin, key) != key:
            raise table.refuse(key, f"uses pin {pin}, which is already {self._users[pin]}")
        return pin


def shipped_boards() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BOARDS.glob("*.toml"), key=lambda path: path.stem)}


def load_board(name_or_path: str) -> Board:
    """The board behind a BOARD argument."""
    path = shipped_boards().get(name_or_path, Path(name_or_path))
    values = _read(path)
    top = _Table(path, "", values)
    chip = top.choice("chip", tuple(CHIP_PINS))
    wiring = _Wiring(chip)
    parts = {"panel": wiring.panel, "buttons": wiring.buttons, "battery": wiring.battery}
    top.finish(*parts)
    hardware = {
        name: check(_Table(path, name, values[name]))
        for name, check in parts.items()
        if name in values
    }
    for needed in ("panel", "buttons"):
        if hardware and needed not in hardware:
            raise top.refuse(needed, "is missing; a handheld needs both [panel] and [buttons]")
    return Board(path.stem, chip, hardware)


def _read(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise ToolError(
            f"There is no board '{path}'. "
            f"Give the path of a .toml file, or one of: {', '.join(shipped_boards())}."
        )
    data = path.read_bytes()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        return tomli.loads(data.decode(encoding))
    except UnicodeError as error:
        raise ToolError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomli.TOMLDecodeError as error:
        raise ToolError(f"{path} is not valid TOML: {error}.") from error
