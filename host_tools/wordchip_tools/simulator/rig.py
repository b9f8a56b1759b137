"""Fingers for a simulated handheld, and a clock that follows its chip."""

from collections.abc import Callable

from wordchip.app import App
from wordchip.clock import TICKS_MASK, Clock
from wordchip_tools.onboard.chip import Chip


class ChipClock(Clock):
    """Simulated time. Like a board's, it knows no date until it is told one."""

    def __init__(self, chip: Chip) -> None:
        super().__init__()
        self._chip = chip
        self._minutes_at_zero: int | None = None

    def ticks(self) -> int:
        return self._chip.now & TICKS_MASK

    def pause(self, milliseconds: int) -> None:
        self._chip.advance(milliseconds)

    def now(self) -> tuple[int, int] | None:
        if self._minutes_at_zero is None:
            return None
        return divmod(self._minutes_at_zero + self._chip.now // 60_000, 24 * 60)

    def set(self, day: int, minute: int) -> None:
        self._minutes_at_zero = day * 24 * 60 + minute - self._chip.now // 60_000


class Rig:
    def __init__(self, app: App, chip: Chip) -> None:
        self.app = app
        self.chip = chip
        self.after_step: Callable[[], None] = lambda: None

    def wait(self, milliseconds: int) -> None:
        """Run the app's loop. Work that is under way takes no simulated time to speak of."""
        end = self.chip.now + milliseconds
        while self.chip.now < end or not self.app.wait_ms:
            self.chip.advance(min(self.app.wait_ms, max(0, end - self.chip.now)))
            self.app.step(b"")
            self.after_step()

    def press(self, sequence: str) -> None:
        for press in sequence:
            self.wait(self.chip.press(press))

    def type(self, line: str) -> None:
        self.app.step(line.encode() + b"\n")
        self.wait(50)

    def presses_for(self, letter: int) -> str:
        """The shortest way to pick a letter from the strip."""
        assert self.app.handheld
        entry = self.app.handheld.play.entry
        return shortest_way(entry.choices, entry.chosen, letter)

    def spell(self, word: bytes) -> None:
        for letter in word:
            self.press(self.presses_for(letter))


def shortest_way(choices: bytes, chosen: int, letter: int) -> str:
    ahead = (choices.index(bytes([letter])) - chosen) % len(choices)
    behind = len(choices) - ahead
    return ("l" * ahead if ahead <= behind else "L" * behind) + "r"
