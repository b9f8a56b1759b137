"""Advice on a game that is played elsewhere."""

from wordchip.console.text import FOUND
from wordchip.rules.answer import BLANK
from wordchip.rules.round import Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip_tools.errors import ToolError
from wordchip_tools.solving.bot import Bot, is_found
from wordchip_tools.wording import counted

_MARKS = {
    **dict.fromkeys("+gG🟩🟧", PLACED),
    **dict.fromkeys("=yY🟨🟦", ELSEWHERE),
    **dict.fromkeys("-.bBxX⬛⬜", ABSENT),
}
_EMOJI_SELECTOR = "\ufe0f"  # invisible, and often pasted along with the coloured squares
_HOW = "Type a guess and its marks, as in ABOUT =---- (+ placed, = elsewhere, - absent)."
_HOW_FOR_SEVERAL = " Give marks for each word that is not yet found, with spaces between them."


class _BadLine(Exception):
    """The text says what is wrong with the line that was typed."""


class Advisor:
    def __init__(self, bot: Bot) -> None:
        if bot.pack.is_themed:
            raise ToolError("Advice needs words of one length. In a themed game, use /suggest.")
        self._bot = bot
        self._shape = BLANK * bot.length
        self._grids: list[list[Row]] = [[] for _ in range(bot.rules.words)]
        self._how = _HOW + _HOW_FOR_SEVERAL * (bot.rules.words > 1)

    def greeting(self) -> list[str]:
        return [
            self._how,
            "Marks alone go with the suggested word. `undo` takes a line back.",
            *self._advice(),
        ]

    def hear(self, line: str) -> list[str]:
        """The reply to a line. One that is refused changes nothing."""
        used = max(map(len, self._grids))
        if line.strip().lower() == "undo":
            self._grids = [rows[: max(0, used - 1)] for rows in self._grids]
            return self._advice()
        try:
            added = iter(self._parse(line))
            grids = [rows if is_found(rows) else [*rows, next(added)] for rows in self._grids]
            self._check(grids)
        except _BadLine as fault:
            return [str(fault)]
        if not all(map(is_found, grids)):
            self._grids = grids
            return self._advice()
        self._grids = [[] for _ in grids]
        return [f"Solved in {used + 1}. For the next game:", *self._advice()]

    def _advice(self) -> list[str]:
        advice = self._bot.advise(self._shape, *self._grids)
        word = self._bot.pack.alphabet.decode(advice.guess)
        return [f"Try: {word}", f"{counted(advice.remaining, 'answer')} left."]

    def _parse(self, line: str) -> list[Row]:
        """A row for each word that is not yet found."""
        length, found = self._bot.length, list(map(is_found, self._grids))
        words = line.replace(_EMOJI_SELECTOR, "").split()
        # The console shows dots for a word that was found, and such a line may be copied whole.
        columns = list(zip(words[-len(found) :], found, strict=False))
        if len(words) >= len(found) and all(w == FOUND * length for w, gone in columns if gone):
            words[-len(found) :] = [word for word, gone in columns if not gone]
        count = found.count(False)
        words, typed = words[:-count], words[-count:]
        if len(typed) < count or any(len(t) != length or set(t) - _MARKS.keys() for t in typed):
            sets = f"{count} sets of " * (count > 1)
            raise _BadLine(f"That does not end in {sets}{length} marks. {self._how}")
        if words and not self._bot.pack.alphabet.encode(words[-1]) and len(words[-1]) == length:
            raise _BadLine(f"That has too many marks. {self._how}")
        guess = self._bot.advise(self._shape, *self._grids).guess
        if words:
            guess = self._bot.pack.alphabet.encode("".join(words))
        if len(guess) != length:
            raise _BadLine(f"A guess has {length} letters. {self._how}")
        return [Row(guess, "".join(_MARKS[mark] for mark in marks)) for marks in typed]

    def _check(self, grids: list[list[Row]]) -> None:
        for rows in grids:
            if not _is_possible(rows[-1]):
                raise _BadLine(
                    "These marks contradict each other: a repeated letter gets = before -."
                )
            if not self._bot.count_fitting(self._shape, rows):
                raise _BadLine(
                    "No answer fits: the marks contradict each other, or this pack lacks the word. "
                    "Type the line again, `undo` an earlier one, or try another --pack."
                )


def _is_possible(row: Row) -> bool:
    pairs = list(zip(row.guess, row.marks, strict=True))
    return not any(
        mark == ELSEWHERE and (letter, ABSENT) in pairs[:at]
        for at, (letter, mark) in enumerate(pairs)
    )
