"""Advice on a game that is played elsewhere."""

from wordchip.rules.answer import BLANK
from wordchip.rules.round import Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip_tools.errors import ToolError
from wordchip_tools.solving.bot import Bot
from wordchip_tools.wording import counted

_MARKS = {
    **dict.fromkeys("+gG🟩🟧", PLACED),
    **dict.fromkeys("=yY🟨🟦", ELSEWHERE),
    **dict.fromkeys("-.bBxX⬛⬜", ABSENT),
}
_EMOJI_SELECTOR = "\ufe0f"  # invisible, and often pasted along with the coloured squares
_HOW = "Type a guess and its marks, as in ABOUT =---- (+ placed, = elsewhere, - absent)."


class _BadLine(Exception):
    """The text says what is wrong with the line that was typed."""


class Advisor:
    def __init__(self, bot: Bot) -> None:
        if bot.pack.is_themed:
            raise ToolError("Advice needs words of one length. In a themed game, use /suggest.")
        self._bot = bot
        self._shape = BLANK * bot.length
        self._rows: list[Row] = []

    def greeting(self) -> list[str]:
        return [
            _HOW,
            "Marks alone go with the suggested word. `undo` takes a line back.",
            *self._advice(),
        ]

    def hear(self, line: str) -> list[str]:
        """The reply to a line. One that is refused changes nothing."""
        if line.strip().lower() == "undo":
            del self._rows[-1:]
            return self._advice()
        try:
            row = self._parse(line)
            self._check(row)
        except _BadLine as fault:
            return [str(fault)]
        self._rows.append(row)
        if row.marks != PLACED * len(row.marks):
            return self._advice()
        solved = len(self._rows)
        self._rows = []
        return [f"Solved in {solved}. For the next game:", *self._advice()]

    def _advice(self) -> list[str]:
        advice = self._bot.advise(self._shape, self._rows)
        word = self._bot.pack.alphabet.decode(advice.guess)
        return [f"Try: {word}", f"{counted(advice.remaining, 'answer')} left."]

    def _parse(self, line: str) -> Row:
        *words, typed_marks = line.replace(_EMOJI_SELECTOR, "").split() or [""]
        length = self._bot.length
        if len(typed_marks) != length or not set(typed_marks) <= _MARKS.keys():
            raise _BadLine(f"That does not end in {length} marks. {_HOW}")
        guess = self._bot.advise(self._shape, self._rows).guess
        if words:
            guess = self._bot.pack.alphabet.encode("".join(words))
        if len(guess) != length:
            raise _BadLine(f"A guess has {length} letters. {_HOW}")
        return Row(guess, "".join(_MARKS[mark] for mark in typed_marks))

    def _check(self, row: Row) -> None:
        if not _is_possible(row):
            raise _BadLine("These marks contradict each other: a repeated letter gets = before -.")
        if not self._bot.advise(self._shape, [*self._rows, row]).guess:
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
