"""Puts the simulated chip where MicroPython's own modules would be, so `main.py` runs unchanged."""

import json
import struct
import sys

from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


MODELS = "models.json"  # the host puts it beside wordchip.json, for `chip_for`
SIGNAL = "<BI"  # in a trace: the kind's character and the number, before any bytes


class Trace:
    """Writes what is on the chip's pins to a file, for the panel model on the other side.

    Like a real bus it leaves no garbage, which would scatter the game's objects over the heap.
    """

    def __init__(self, path: str) -> None:
        self._file = open(path, "wb")
        self._signal = bytearray(struct.calcsize(SIGNAL))

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        struct.pack_into(SIGNAL, self._signal, 0, ord(kind), number)
        self._file.write(self._signal)
        self._file.write(data)


class _Time:
    """Both the `time` module and the RTC, whose date stands still."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._datetime: tuple[int, ...] = (2000, 1, 1, 5, 0, 0, 0, 0)

    def datetime(self, value: "tuple[int, ...] | None" = None) -> "tuple[int, ...]":
        self._datetime = value or self._datetime
        return self._datetime

    def ticks_ms(self) -> int:
        return self._chip.now & 0x3FFF_FFFF

    def sleep_ms(self, milliseconds: int) -> None:
        self._chip.advance(milliseconds)

    def sleep(self, seconds: float) -> None:
        self._chip.advance(round(seconds * 1000))


class _Select:
    """The firmware waits here, so this is where simulated time passes and the player acts."""

    POLLIN = 1

    def __init__(self, chip: Chip, player: "Iterator[int]") -> None:
        self._chip = chip
        self._player = player
        self._until = 0

    def register(self, stream: object, events: int) -> None:
        """Input comes from `player`, never from the stream."""

    def poll(self) -> "_Select":
        return self

    def ipoll(self, timeout_ms: int) -> "tuple[()]":
        if timeout_ms and self._chip.now >= self._until:
            try:
                self._until = next(self._player) + self._chip.now
            except StopIteration:
                raise KeyboardInterrupt
        self._chip.advance(timeout_ms)
        return ()


def stand_in(
    wire: "Callable[[str, int, bytes], object]",
    player: "Callable[[Chip], Iterator[int]]",
    batch: "dict[str, Any] | None" = None,
) -> Chip:
    """`player` acts on the chip and yields how many ms to leave it. Its end is a Ctrl-C."""
    with open("wordchip.json") as board, open(MODELS) as models:
        chip = chip_for(json.load(board), json.load(models), wire, batch)
    modules: Any = sys.modules  # `import` looks here before it looks for a built-in module
    modules["machine"] = modules["esp32"] = chip
    modules["time"] = time = _Time(chip)
    modules["machine"].RTC = lambda: time
    modules["select"] = _Select(chip, player(chip))
    return chip
