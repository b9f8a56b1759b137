"""Plays with the firmware's own solver."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wordchip.limits import MAX_TRIES
from wordchip.pack.reader import Pack
from wordchip.rules.answer import Answer
from wordchip.rules.clues import NORMAL
from wordchip.rules.round import Row
from wordchip.rules.scoring import score
from wordchip.solver.position import Position
from wordchip.solver.suggest import Advice, suggest
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.checking import check_sums, opened

Result = TypeVar("Result")

_HARDEST_SHOWN = 10


def finish(work: Generator[int, None, Result]) -> Result:
    """Run sliced work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


class Bot:
    def __init__(self, pack: Pack, length: int, mode: str, tries: int) -> None:
        self.pack = pack
        self.length = length
        self.mode = mode
        self.tries = tries
        self._advised: dict[object, Advice] = {}  # most games share their first moves

    def advise(self, shape: str, rows: list[Row]) -> Advice:
        key = (shape, *((row.guess, tuple(row.marks), row.hint, row.letter) for row in rows))
        if key not in self._advised:
            position = Position(self.pack, self.length, shape, self.mode, self.tries, list(rows))
            self._advised[key] = finish(suggest(position))
        return self._advised[key]

    def play(self, answer: Answer, opener: bytes = b"") -> list[Row]:
        """A game. It goes on past the last try, so that a loss has its true length."""
        rows: list[Row] = []
        guess = opener or self.advise(answer.shape, rows).guess
        while guess and len(rows) < 2 * MAX_TRIES:
            rows.append(Row(guess, score(answer.letters, guess)))
            guess = b"" if guess == answer.letters else self.advise(answer.shape, rows).guess
        return rows

    def find_answer(self, text: str) -> Answer:
        """The pack's answer with this spelling. It also sets the bot's length to match."""
        letters = self.pack.alphabet.encode(text)
        if len(letters) in self.pack.lengths:
            self.length = len(letters)
        answer = self.pack.answers(self.length).find(letters)
        if answer is None:
            raise ToolError(
                f"'{text}' is not an answer of this pack, and the bot looks only for those. "
                "`wordchip inspect PACK --answers` lists them."
            )
        return answer

    def opening_guess(self, text: str | None) -> bytes:
        """The user's first guess, checked; empty if they leave it to the bot."""
        if text is None:
            return b""
        word = self.pack.alphabet.encode(text)
        if len(word) != self.length or not self.pack.has_word(text):
            raise ToolError(f"'{text}' is not a guess for every answer here. Choose another word.")
        return word


@contextmanager
def open_bot(path: Path, length: int | None, mode: str | None) -> Iterator[Bot]:
    """A bot for the pack's own tries. A themed pack has only one set of answers."""
    with opened(path) as pack:
        check_sums(pack)
        length = pack.lengths[0] if length is None or pack.is_themed else length
        if length not in pack.lengths:
            lengths = ", ".join(map(str, sorted(pack.lengths)))
            raise ToolError(f"{path.name} has no answers of {length} letters, only of {lengths}.")
        yield Bot(pack, length, mode or NORMAL, pack.tries)


@dataclass(frozen=True)
class Record:
    """`wordchip solve --all --json` prints these fields, so they are public."""

    games: int
    total: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    worst_words: list[str]


@dataclass(frozen=True)
class _Played:
    word: str
    guesses: int


def play_all(bot: Bot, answers: Iterable[Answer], opener: bytes = b"") -> Record:
    played = [_Played(answer.spelling, len(bot.play(answer, opener))) for answer in answers]
    lengths = [game.guesses for game in played]
    hardest = sorted(played, key=lambda game: game.guesses, reverse=True)[:_HARDEST_SHOWN]
    return Record(
        games=len(played),
        total=sum(lengths),
        mean=round(sum(lengths) / len(played), 4),
        worst=max(lengths),
        lost=sum(guesses > bot.tries for guesses in lengths),
        histogram=dict(sorted(Counter(lengths).items())),
        worst_words=[game.word for game in hardest],
    )
