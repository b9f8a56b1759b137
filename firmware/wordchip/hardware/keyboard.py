"""The Cardputer's 56 keys. Each press is noted as the character that is printed on its key."""

from wordchip import const
from wordchip.clock import Clock
from wordchip.hardware.sampler import Sampler

if False:
    from typing import Any

# Four rows of 14. Fn, Shift, Ctrl, Opt and Alt are zeros: no key needs them.
LEGENDS = b"`1234567890-=\b\tqwertyuiop[]\\\0\0asdfghjkl;'\n\0\0\0zxcvbnm,./ "
_COLUMNS = const(14)

_SCAN_EVERY_MS = const(15)  # longer than a contact bounces, and a third of the quickest stroke
_LINES = const(b"\x00\x01\x03\x02\x06\x07\x05\x04")  # in this order, each differs by one pin
_PIN_THAT_CHANGES = const(b"\x02\x00\x01\x00\x02\x00\x01\x00")

_ADDRESS = const(0x34)
_EVENT_COUNT = const(0x03)
_EVENT = const(0x04)
_ROWS_IN_MATRIX = const(0x1D)
_COLUMNS_IN_MATRIX = const(0x1E)
_IS_PRESS = const(0x80)


class MatrixKeyboard(Sampler):
    """The original's: three pins choose one of eight lines, and seven sense its keys."""

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: Clock) -> None:
        pin = machine.Pin
        self._select = [pin(number, pin.OUT, value=0).value for number in wiring["select"]]
        self._sense = [pin(number, pin.IN, pin.PULL_UP).value for number in wiring["sense"]]
        self._down = bytearray(b"\xff" * len(_LINES))  # so a key held from the start is no press
        super().__init__(machine, clock, _SCAN_EVERY_MS)

    def look(self, now: int) -> None:
        """Written for speed: the pins' `value` methods are bound once, and it calls little else."""
        for step in range(8):
            line, changing = _LINES[step], _PIN_THAT_CHANGES[step]
            self._select[changing](line >> changing & 1)
            down = 0
            for sense in self._sense:
                down = down << 1 | (not sense())
            if down != self._down[line]:
                self._note_presses(line, down & ~self._down[line])
                self._down[line] = down

    def _note_presses(self, line: int, pressed: int) -> None:
        for pair in range(7):
            if pressed & 0x40 >> pair:
                self.note(LEGENDS[(3 - line % 4) * _COLUMNS + 2 * pair + (line < 4)])


class ScannedKeyboard(Sampler):
    """The ADV's: a TCA8418 scans the keys, and queues ten presses and releases.

    Its interrupt line is not used, since it can stick low and so lose every later key.
    """

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: Clock) -> None:
        self._bus = machine.I2C(0, scl=machine.Pin(wiring["scl"]), sda=machine.Pin(wiring["sda"]))
        self._byte = bytearray(1)
        self._bus.writeto_mem(_ADDRESS, _ROWS_IN_MATRIX, b"\x7f")
        self._bus.writeto_mem(_ADDRESS, _COLUMNS_IN_MATRIX, b"\xff")
        for _ in range(self._read(_EVENT_COUNT) & 15):  # from before a restart
            self._read(_EVENT)
        super().__init__(machine, clock, _SCAN_EVERY_MS)

    def look(self, now: int) -> None:
        for _ in range(self._read(_EVENT_COUNT) & 15):
            key = self._read(_EVENT) - _IS_PRESS - 1
            pair, line = key // 10, key % 10
            if 0 <= pair < 7 and line < 8:
                self.note(LEGENDS[line % 4 * _COLUMNS + 2 * pair + line // 4])

    def _read(self, register: int) -> int:
        self._bus.readfrom_mem_into(_ADDRESS, register, self._byte)
        return self._byte[0]


def open_keyboard(machine: "Any", wiring: "dict[str, Any]", clock: Clock) -> Sampler:
    """On the ADV two of the matrix's pins are an I2C bus, whose resistors beat a pull-down."""
    pin = machine.Pin
    probes = [pin(wiring[name], pin.IN, pin.PULL_DOWN) for name in ("sda", "scl")]
    clock.pause(1)
    is_adv = all(probe.value() for probe in probes)
    for probe in probes:
        probe.init(pin.IN, None)
    return (ScannedKeyboard if is_adv else MatrixKeyboard)(machine, wiring, clock)
