"""The Cardputer's two keyboards, as their pins and their I2C bus show them."""

from wordchip_tools.onboard.chip import HardwareFault, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

FN, SHIFT, CTRL, OPT, ALT = "\x11", "\x12", "\x13", "\x14", "\x15"
ROWS = (
    "`1234567890-=\b",
    "\tqwertyuiop[]\\",
    FN + SHIFT + "asdfghjkl;'\n",
    CTRL + OPT + ALT + "zxcvbnm,./ ",
)
KEYS = "".join(ROWS)

_STROKE_MS = 60
_BETWEEN_STROKES_MS = 90
_BOUNCE_MS = 5

_EVENT_COUNT, _EVENT, _MATRIX_ROWS, _MATRIX_COLUMNS = 0x03, 0x04, 0x1D, 0x1E
_QUEUE_SIZE = 10
_PRESSED = 0x80


class _Keyboard:
    def __init__(self, chip: "FittedChip") -> None:
        self._chip = chip

    def set_key(self, key: str, down: bool) -> None:
        row, column = divmod(KEYS.index(key), len(ROWS[0]))
        self._move(row, column, down)

    def strike(self, key: str, down_ms: int = _STROKE_MS, delay_ms: int = 1) -> int:
        """Plan a stroke. Returns the ms that it takes, with the pause after it."""
        self._chip.later(delay_ms, lambda: self.set_key(key, True))
        self._chip.later(delay_ms + down_ms, lambda: self.set_key(key, False))
        return down_ms + _BETWEEN_STROKES_MS

    def _move(self, row: int, column: int, down: bool) -> None:
        raise NotImplementedError


class MatrixModel(_Keyboard):
    """The original. A decoder pulls one of eight lines low, and a key joins it to a sense pin."""

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        super().__init__(chip)
        self._select, self._sense = wiring["select"], wiring["sense"]
        self._down = bytearray(8)  # for each line, a bit for each sense pin
        self._bouncing = bytearray(8)
        self._settled_at = self._reads = 0
        chip.may_be_driven = tuple(self._select)
        for pin in self._select:
            chip.sources[pin] = self._unconnected_level
        for pin in self._sense:
            chip.sources[pin] = self._sense_level

    def _move(self, row: int, column: int, down: bool) -> None:
        line, bit = 3 - row + (0 if column % 2 else 4), 1 << column // 2
        self._down[line] = self._down[line] & ~bit | bit * down
        self._bouncing = bytearray(8)
        self._bouncing[line], self._settled_at = bit, self._chip.now + _BOUNCE_MS

    def _unconnected_level(self, pin: int) -> int:
        """The decoder only listens, so such a pin reads as it is pulled."""
        if not self._chip.pulls.get(pin):
            raise HardwareFault(f"pin {pin} floats")
        return int(self._chip.pulls[pin] == Pin.PULL_UP)

    def _sense_level(self, pin: int) -> int:
        chip, line, weight = self._chip, 0, 1
        if chip.pulls.get(pin) != Pin.PULL_UP:
            raise HardwareFault(f"pin {pin} floats: it needs its pull-up")
        for select in self._select:
            if chip.modes.get(select) != Pin.OUT:
                raise HardwareFault(f"the keys are read while pin {select} floats")
            line, weight = line + weight * chip.levels[select], 2 * weight
        bit = 1 << self._sense.index(pin)
        if self._bouncing[line] & bit and chip.now < self._settled_at:
            self._reads += 1
            return self._reads % 2
        return 0 if self._down[line] & bit else 1


class ScannerModel(_Keyboard):
    """The ADV. A TCA8418 scans the rows and columns that it is given, and queues what changes."""

    ADDRESS = 0x34

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        super().__init__(chip)
        self.sda, self.scl = wiring["sda"], wiring["scl"]
        self.events: list[int] = []
        self._scanned = {_MATRIX_ROWS: 0, _MATRIX_COLUMNS: 0}
        chip.i2c_parts[self.ADDRESS] = self
        for pin in wiring["select"]:  # the bus and the interrupt line, which resistors hold high
            chip.sources[pin] = lambda pin: 1

    def store(self, register: int, data: bytes) -> None:
        if register not in self._scanned or len(data) != 1:
            raise HardwareFault(f"the scanner's register {register:#04x} is not for this write")
        self._scanned[register] = data[0]

    def fetch(self, register: int, data: bytearray) -> None:
        if register not in (_EVENT_COUNT, _EVENT) or len(data) != 1:
            raise HardwareFault(f"the scanner's register {register:#04x} is not for this read")
        if register == _EVENT_COUNT:
            data[0] = len(self.events)
        else:
            data[0] = self.events.pop(0) if self.events else 0

    def _move(self, row: int, column: int, down: bool) -> None:
        its_row, its_column = column // 2, column % 2 * 4 + row
        rows, columns = self._scanned[_MATRIX_ROWS], self._scanned[_MATRIX_COLUMNS]
        if rows >> its_row & columns >> its_column & 1 and len(self.events) < _QUEUE_SIZE:
            self.events.append(_PRESSED * down + 10 * its_row + its_column + 1)


class CardputerModel:
    hand = "hands:KeyHand"
    window = "window_input:Keys"

    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        chip.keyboard = (ScannerModel if wiring.get("adv") else MatrixModel)(chip, wiring)
