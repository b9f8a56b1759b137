"""Where things go on the game screen."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.screen.drawing.text import code_points, wrap
from wordchip.screen.mono.look import TILE
from wordchip.screen.pages.grid import GridLayout

if False:
    from collections.abc import Sequence
    from typing import Any

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

GRID_WIDTH = 60  # with the rest beside it
SIDE = 63  # where that begins
_SEVERAL = on_demand("screen.mono.several:MonoWords")
_FREE_CLUE = on_demand("screen.mono.clues:Clue")
_WIDTH = const(128)
_MOST_BESIDE = const(6)  # cells
_MOST_IN_LINE = const(16)


def lines_of(shape: str, width: int = _WIDTH) -> "tuple[list[Sequence[int]], int]":
    """A shape as `MonoFrame.word` takes it, with the pitch at which it fits."""
    lines = [code_points(line) for line in wrap(shape, _MOST_IN_LINE)]
    return lines, min(TILE, width // max(map(len, lines)))


class MonoLayout(GridLayout):
    """A short word has five played rows on the left, and is spelled on the right. So the last
    guess still has all the others in sight. Anything wider has its rows one above another."""

    several: "Any" = None
    clue: "Any" = None
    visible_rows = 0  # which leaves it to the page to hold a row

    def __init__(self, pack: "Pack", round_: "Round", has_title: bool) -> None:
        is_one = len(round_.grids) == 1
        self.is_beside = is_one and len(round_.shape) <= _MOST_BESIDE and not has_title
        self.lines, self.pitch = lines_of(round_.shape, GRID_WIDTH if self.is_beside else _WIDTH)
        if not is_one:
            self.several = load(_SEVERAL)(round_, pack.alphabet)
        elif round_.emoji or (round_.clue_is_free and round_.clue):
            self.clue = load(_FREE_CLUE)(pack, round_)
