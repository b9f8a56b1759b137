"""A touch panel: from its own readings to places on the screen, and buttons in the bar."""

from wordchip.hardware.touch import Tap, TouchPanel
from wordchip.rules.dates import whole_number
from wordchip.screen.input.events import TOUCH, Event

if False:
    from collections.abc import Sequence

    from wordchip.game.game import Game

# Settings, which only the screen changes. TURN is an index into TURNS.
CALIBRATION, INVERT, SWAP, TURN = "touch", "invert", "swap", "turn"
# The bits of the controller's memory order to flip. A memory that lies on its side comes first.
TURNS = b"\x00\x20\x60\xa0\xe0\xc0\x40\x80"


def turn_for(page: object, game: "Game") -> int:
    """The one that this page tries out, or else the saved one."""
    turn: int = getattr(page, "trial_turn", whole_number(game.setting(TURN)) or 0)
    return turn % len(TURNS)


class Touch(Event):
    def __init__(self, kind: str, tap: Tap, x: int, y: int) -> None:
        super().__init__(kind, tap.time)
        self.tap = tap
        self.x = x
        self.y = y


class Calibration:
    """The panel's readings at the screen's four edges. With `swapped`, its Y runs across."""

    def __init__(self, swapped: int, left: int, right: int, top: int, bottom: int) -> None:
        if left == right or top == bottom:
            raise ValueError
        self._swapped = swapped
        self._left, self._right, self._top, self._bottom = left, right, top, bottom

    def __str__(self) -> str:
        return f"{self._swapped} {self._left} {self._right} {self._top} {self._bottom}"

    def x_of(self, tap: Tap, width: int) -> int:
        reading = tap.y if self._swapped else tap.x
        return min(max(0, (reading - self._left) * width // (self._right - self._left)), width - 1)

    def y_of(self, tap: Tap, height: int) -> int:
        reading = tap.x if self._swapped else tap.y
        return min(max(0, (reading - self._top) * height // (self._bottom - self._top)), height - 1)


class TouchInput:
    wait_ms = 5

    def __init__(self, panel: TouchPanel, width: int, height: int, bar_height: int) -> None:
        self.bar = ("", "", "")  # the kind of event that each third of it gives, if any
        self._panel = panel
        self._width, self._height = width, height
        self._bar_top = height - bar_height

    def calibrate(self, setting: str) -> None:
        """From a Calibration's text. With any other, the board file's numbers hold."""
        try:
            self._calibration = Calibration(*map(int, setting.split()))
        except (TypeError, ValueError):
            self._calibration = Calibration(*self._panel.usual_calibration)

    def take(self) -> "Sequence[Event]":
        """The events since the last call. With none, it allocates nothing."""
        noted = self._panel.take()
        return list(map(self._event, noted)) if noted else ()

    def _event(self, tap: object) -> Event:
        if not isinstance(tap, Tap):
            return Event(str(tap), 0)  # the owner asks for a correction
        x, y = self._calibration.x_of(tap, self._width), self._calibration.y_of(tap, self._height)
        on_bar = self.bar[3 * x // self._width] if y >= self._bar_top else ""
        return Touch(on_bar or TOUCH, tap, x, y)
