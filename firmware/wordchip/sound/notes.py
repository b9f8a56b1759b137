"""Plays a note for each mark as its tile turns, and tunes for a refusal and a win.

It is a part of the app's loop, and never waits: each step sets the note that is due.
"""

from wordchip import const
from wordchip.clock import elapsed
from wordchip.game.game import Listener
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

if False:
    from collections.abc import Sequence

    from wordchip.app import App
    from wordchip.hardware.buzzer import Buzzer

# In hertz. A small buzzer is faint much below 1,000.
_MARKS = {ABSENT: 1047, ELSEWHERE: 1568, PLACED: 2093}
_WIN = const((0, 1568, 2093, 2637, 3136))
_REFUSAL = const((784, 587))
_REVEAL_MS = const(600)  # as the screen takes to turn a row
_NOTE_MS = const(120)
_PLAYING_WAIT_MS = const(5)
_SILENT_WAIT_MS = const(60_000)


class Sound(Listener):
    is_thinking = False

    def __init__(self, app: "App", buzzer: "Buzzer") -> None:
        game = self._game = app.game
        self._buzzer = buzzer
        self._notes: Sequence[int] = ()
        self._began = self._note_ms = 0
        game.listeners.append(self)
        app.parts.append(self)

    @property
    def wait_ms(self) -> int:
        return _PLAYING_WAIT_MS if self._notes else _SILENT_WAIT_MS

    @property
    def is_settled(self) -> bool:
        """Chores wait for the last note, which a flash erase would draw out."""
        return not self._notes

    def step(self, data: bytes, now: int, unheard_ms: int) -> bool:
        if self._notes:
            age = elapsed(self._game.clock.ticks(), self._began)
            index = age // self._note_ms
            if index >= len(self._notes):
                self.abandon()
            else:  # the last third of each is a rest, which sets equal notes apart
                is_rest = 3 * (age % self._note_ms) >= 2 * self._note_ms
                self._buzzer.sound(0 if is_rest else self._notes[index])
        return False

    def draw(self) -> None:
        """It has nothing to show."""

    def abandon(self) -> None:
        self._notes = ()
        self._buzzer.sound(0)

    def close(self) -> None:
        self.abandon()

    def row_played(self) -> None:
        """Of several words, one that this row found is heard, or else the first still to find."""
        round_ = self._game.round
        if self._game.is_on("sound"):
            grids = [grid for grid in round_.grids if grid.found and len(grid.rows) == round_.used]
            marks = (grids[0] if grids else round_.grid).rows[-1].tiles(round_.size)[1]
            notes = [_MARKS.get(mark, 0) for mark in marks]
            self._play(notes + list(_WIN) if round_.won else notes, _REVEAL_MS // round_.size)

    def setting_changed(self, name: str) -> None:
        if name == "sound":
            self._play((_MARKS[PLACED],), _NOTE_MS)

    def refuse(self) -> None:
        self._play(_REFUSAL, _NOTE_MS)

    def _play(self, notes: "Sequence[int]", note_ms: int) -> None:
        self.abandon()
        if self._game.is_on("sound"):
            self._notes, self._note_ms = notes, note_ms
            self._began = self._game.clock.ticks()
