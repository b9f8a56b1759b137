"""Reads the round from the English of a board that runs release 1.0, which has no `/state`."""

import re
from itertools import pairwise

from wordchip.rules.answer import BLANK
from wordchip.rules.clues import NORMAL
from wordchip.rules.round import TEXT_CLUE
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.console.round_view import RoundView, TryView
from wordchip_tools.errors import ToolError

_HEADING = re.compile(r".*: (\d+) letters, (\d+) tr(?:y|ies)(?:, (hard|ultra) mode)?")
_HINT = "Hint: "
_MARKS = re.compile(r" *[-+=][-+= ]*")
_SHAPE = re.compile(r"Shape: (.*)  \(")
_ENDING = " The word was "


class EnglishConsole:
    def __init__(self, game: GameConsole) -> None:
        self._game = game
        self._lines = game.greeting_lines  # all that it has said of the round

    def send(self, text: str) -> list[str]:
        reply = self._game.send(text)
        self._lines = reply if any(map(_HEADING.match, reply)) else self._lines + reply
        return reply

    def look(self) -> RoundView:
        heading = next(filter(None, map(_HEADING.match, self._lines)), None)
        if heading is None:
            raise ToolError(f"The board shows no round: {' '.join(self._lines)}")
        given = next(filter(None, map(_SHAPE.match, self._lines)), None)
        shape = given[1][::2] if given else BLANK * int(heading[1])
        rows = []
        for above, line in pairwise(self._lines):
            if _MARKS.fullmatch(line):
                guess = "".join(above[at] for at, cell in enumerate(shape) if cell == BLANK)
                rows.append(TryView(guess=guess, marks=line.replace(" ", "")))
            elif line.startswith(_HINT):
                rows.append(_hint(line.removeprefix(_HINT), shape))
        return RoundView(
            pack=next(line.split()[1] for line in self._game.send("/packs") if line[:1] == "*"),
            shape=shape,
            tries=int(heading[2]),
            mode=heading[3] or NORMAL,
            over=any(_ENDING in line for line in self._lines),
            rows=rows,
        )


def _hint(text: str, shape: str) -> TryView:
    """A letter's hint is the shape with one blank filled in. Anything else is the text clue."""
    filled = [
        at for at, (shown, cell) in enumerate(zip(text, shape, strict=False)) if shown != cell
    ]
    if len(text) != len(shape) or len(filled) != 1:
        return TryView(hint=TEXT_CLUE)
    return TryView(hint=shape.count(BLANK, 0, filled[0]), letter=text[filled[0]])
