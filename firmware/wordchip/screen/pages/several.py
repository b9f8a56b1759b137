"""What the game screen does differently for several words. A classic game never loads this."""

from wordchip import const
from wordchip.rules.clues import UNTRIED
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing import style
from wordchip.screen.widgets.panels import Panels

if False:
    from typing import Any

    from wordchip.pack.alphabet import Alphabet
    from wordchip.rules.clues import Clues
    from wordchip.rules.round import Round
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.drawing.painter import Painter

_LARGE_KEY = const(16)  # wide, and more: a key to touch


class SeveralWords:
    def __init__(
        self, round_: "Round", alphabet: "Alphabet", width: int, top: int, bottom: int
    ) -> None:
        self._round = round_
        self._top = top
        self._panels = Panels(round_, alphabet, width, bottom - top)
        self._ranked: list[Clues] = []  # of the words still to find, the best known first
        self._tries_ranked = -1
        self.bottom = top + self._panels.height

    def draw(self, frame: "Frame", half_turns: int | None) -> None:
        """While a guess is being revealed, the columns take it one after another."""
        round_, columns = self._round, self._panels.columns
        for column in range(columns):
            waits = half_turns is not None and half_turns <= 2 * round_.size * column // columns
            if frame.part(round_.used - waits):
                self._panels.draw_column(frame, column, self._top)

    def draw_key(
        self, frame: "Frame", x: int, y: int, width: int, height: int, letter: int
    ) -> bool:
        """A letter that some word has gets a sign for each such word. False for any other."""
        grids = self._round.grids
        states = [UNTRIED if grid.found else grid.clues.state(letter) for grid in grids]
        if PLACED not in states and ELSEWHERE not in states:
            return False
        key = _Key(letter, states, max(2, self._panels.columns), width, height)
        key.is_mirrored = bool(frame.right_to_left)
        frame.picture(x, y, width, height, key.paint)
        return True

    def clues_for(self, letters: bytes) -> "Clues":
        """Of the word that the player most likely means: the best known one that these fit."""
        if self._tries_ranked != self._round.used:
            self._tries_ranked = self._round.used
            unfound = [grid.clues for grid in self._round.grids if not grid.found]
            ranks = sorted([(-known(clues), at) for at, clues in enumerate(unfound)])
            self._ranked = [unfound[at] for _, at in ranks]
        for clues in self._ranked:
            place = 0
            while place < len(letters) and clues.can_stand(place, letters[place]):
                place += 1
            if place == len(letters):
                return clues
        return self._round.grid.clues


def known(clues: "Clues") -> int:
    return 2 * len(clues.present) + len(clues.placed) - clues.placed.count(None)


class _Key:
    """Its signs lie as the words do: a bar for the right place, and a dot for elsewhere."""

    is_mirrored = False

    def __init__(self, letter: int, states: list[str], across: int, width: int, height: int):
        self._letter = letter
        self._states = states
        self._size = across, width, height

    def paint(self, painter: "Painter", strip: "Any", x: int, y: int, strip_height: int) -> None:
        across, width, height = self._size
        is_large = width >= _LARGE_KEY
        fill = style.CARD if is_large else style.PAPER
        look = style.look(fill, fill, style.GOOD if PLACED in self._states else style.NEAR, 0)
        painter.tile(strip, x, y, width, height, look, self._letter)
        pitch, thickness = (width + 1) // across, 5 if is_large else 2
        for word, state in enumerate(self._states):
            if state in (UNTRIED, ABSENT):
                continue
            column = across - 1 - word % across if self.is_mirrored else word % across
            is_above = word < len(self._states) - across
            left, top = x + column * pitch, y if is_above else y + height - thickness
            if state == PLACED:
                strip.fill_rect(left, top, pitch - 1, thickness, painter.color(style.GOOD))
            else:
                side = min(thickness, pitch - 2)
                left, top = left + (pitch - 1 - side) // 2, top + (thickness - side) // 2
                strip.fill_rect(left, top, side, side, painter.color(style.NEAR))
