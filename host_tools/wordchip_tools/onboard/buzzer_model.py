"""A passive buzzer, which sounds at the frequency of its pin."""

from wordchip_tools.onboard.chip import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordchip_tools.onboard.fitted_chip import FittedChip

_AUDIBLE = (100, 10_000)  # hertz
_MOST_REMEMBERED = 32


class BuzzerModel:
    def __init__(self, chip: "FittedChip", wiring: "dict[str, Any]") -> None:
        self.hertz = 0
        self.notes: list[tuple[int, int, int]] = []  # the latest: when, how high and how long
        self._chip = chip
        self._pin = wiring["pin"]
        self._began = 0
        chip.buzzer = self
        chip.watchers[self._pin] = self._hear

    def _hear(self, duty: int) -> None:
        chip = self._chip
        if self.hertz:
            self.notes.append((self._began, self.hertz, chip.now - self._began))
            del self.notes[:-_MOST_REMEMBERED]
        self.hertz, self._began = chip.hertz.get(self._pin, 0) if duty else 0, chip.now
        if duty and not _AUDIBLE[0] <= self.hertz <= _AUDIBLE[1]:
            raise HardwareFault("the buzzer draws current, but makes no sound")
