"""The bot at a board's console. It knows only what a player there would read."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordchip.rules.answer import BLANK
from wordchip.rules.round import TEXT_CLUE, Row
from wordchip.rules.scoring import PLACED
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.errors import ToolError
from wordchip_tools.solving.bot import Bot

_HEADING = re.compile(r".*: (\d+) letters, (\d+) tr(?:y|ies)(?:, (hard|ultra) mode)?")
_HINT = "Hint: "
_MARKS = re.compile(r" *[-+=][-+= ]*")
_SHAPE = re.compile(r"Shape: (.*)  \(")


class BoardRound:
    """The round that is open on the board, or else a new one. It is played by its own rules."""

    def __init__(self, game: GameConsole, answer: str | None) -> None:
        self._game = game
        self._lines = game.greeting_lines
        begun = any(_MARKS.fullmatch(line) or line.startswith(_HINT) for line in self._lines)
        over = self._lines[-1].startswith("new> ")
        if answer is not None and begun and not over:
            raise ToolError(
                "A round is under way on the board, and a new word would make it a loss. "
                "Leave out --answer to have it finished."
            )
        if answer is not None or over:
            self._lines = game.send(f"/new {answer or ''}".rstrip())
        heading = next(filter(None, map(_HEADING.match, self._lines)), None)
        if heading is None:
            raise ToolError(f"The board did not start a round: {' '.join(self._lines)}")
        self.tries, self.mode = int(heading[2]), heading[3] or "normal"
        shape = next(filter(None, map(_SHAPE.match, self._lines)), None)
        self.shape = shape[1][::2] if shape else BLANK * int(heading[1])
        self.pack_name = next(line.split()[1] for line in game.send("/packs") if line[:1] == "*")

    def play(self, bot: Bot) -> Iterator[Row]:
        """Every guess of the round, those that were already there included."""
        rows = self._rows_in(self._lines, bot)
        yield from (row for row in rows if row.guess)
        while len(rows) < self.tries and not (rows and set(rows[-1].marks) == {PLACED}):
            guess = bot.advise(self.shape, rows).guess
            if not guess:
                raise ToolError(
                    "No answer fits the marks: a friend set a rarer word, or the board's pack "
                    "differs. Finish the round by hand, or give --pack the board's pack."
                )
            reply = self._game.send(bot.pack.alphabet.decode(guess))
            played = self._rows_in(reply, bot)
            if not played:
                raise ToolError(
                    f"The board refused a guess: {' '.join(reply)} Give --pack the board's pack, "
                    "or finish the round by hand."
                )
            rows += played
            yield from played

    def _rows_in(self, lines: list[str], bot: Bot) -> list[Row]:
        rows = []
        for above, line in pairwise(lines):
            if _MARKS.fullmatch(line):
                rows.append(Row(bot.pack.alphabet.encode(above), line.replace(" ", "")))
            elif line.startswith(_HINT):
                rows.append(self._hint_in(line.removeprefix(_HINT), bot))
        return rows

    def _hint_in(self, text: str, bot: Bot) -> Row:
        letters = bot.pack.alphabet.encode(text)
        if len(letters) != 1 or len(text) != len(self.shape):
            return Row(hint=TEXT_CLUE)
        place = text.index(bot.pack.alphabet.decode(letters))
        return Row(hint=self.shape.count(BLANK, 0, place), letter=letters[0])
