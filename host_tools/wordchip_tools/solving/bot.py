"""Plays with the firmware's own solver."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from wordchip.games.table import judge_of, rules_of
from wordchip.limits import MAX_TRIES
from wordchip.loader import load
from wordchip.pack.answers import PADDING
from wordchip.pack.reader import Pack
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.clues import NORMAL
from wordchip.rules.round import CLASSIC, RANDOM, Round, Row
from wordchip.rules.scoring import PLACED
from wordchip.solver.candidates import Candidates
from wordchip.solver.position import Position
from wordchip.solver.suggest import Advice
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.checking import check_sums, opened

Result = TypeVar("Result")


def finish(work: Generator[int, None, Result]) -> Result:
    """Run sliced work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


def is_found(rows: Sequence[Row]) -> bool:
    return bool(rows) and set(rows[-1].marks) == {PLACED}


class Bot:
    def __init__(self, pack: Pack, length: int, mode: str, game: str) -> None:
        self.pack = pack
        self.length = length
        self.mode = mode
        self.game = game
        self.rules = rules_of(game)
        self.tries = self.rules.tries(pack)
        self._solver = load(self.rules.solver)
        self._advised: dict[object, Advice] = {}  # most games share their first moves

    def advise(self, shape: str, *grids: Sequence[Row]) -> Advice:
        """Each of `grids` has the tries at one word, up to the one that found it."""
        seen = [tuple((r.guess, tuple(r.marks), r.hint, r.letter) for r in rows) for rows in grids]
        key = (shape, *seen)
        if key not in self._advised:
            self._advised[key] = finish(self._solver(self.pack, self._as_seen(shape, grids)))
        return self._advised[key]

    def count_fitting(self, shape: str, rows: list[Row]) -> int:
        """The answers that would give these marks."""
        candidates = Candidates(self.pack, self._as_seen(shape, [rows]))
        position = Position(candidates, rows)
        for words, starts in candidates.batches():
            position.add(words, starts)
        return position.total

    def play(self, answer: Answer, opener: bytes = b"") -> list[Row]:
        """A game of one word."""
        return self.play_round([answer], opener).grid.rows

    def play_round(self, answers: Sequence[Answer], opener: bytes = b"") -> Round:
        """It goes on past the last try, so that a loss has its true length."""
        round_, judge = self._round(answers), judge_of(self.game)
        while not round_.won and round_.used < 2 * MAX_TRIES:
            guess = opener or self.advise(round_.shape, *(grid.rows for grid in round_.grids)).guess
            if not guess:
                break
            if judge:
                load(judge)(self.pack, round_, guess)
            round_.add_guess(guess)
            opener = b""
        return round_

    def find_answers(self, text: str) -> list[Answer]:
        """The words of a round, as `/new` takes them. It also sets the bot's length to match."""
        if not self.rules.takes_friends_words:
            raise ToolError(
                f"In {self.game}, nobody sets the word. Leave out --answer, or use --all."
            )
        count = self.rules.words
        words = text.replace(",", " ").split() if count > 1 else [text]
        answers = [self._find_answer(word) for word in words]
        letters = {answer.letters for answer in answers}
        if not count == len(answers) == len(letters) or len(set(map(len, letters))) > 1:
            raise ToolError(
                f"The game {self.game} takes {count} different words of one length. "
                "Give them to one --answer, with commas between them."
            )
        return answers

    def opening_guess(self, text: str | None) -> bytes:
        """The user's first guess, checked; empty if they leave it to the bot."""
        if text is None:
            return b""
        word = self.pack.alphabet.encode(text)
        if len(word) != self.length or not self.pack.has_word(text):
            raise ToolError(f"'{text}' is not a guess for every answer here. Choose another word.")
        return word

    def _find_answer(self, text: str) -> Answer:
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

    def _round(self, answers: Sequence[Answer]) -> Round:
        round_ = Round(RANDOM, self.pack.name, self.length, 0, answers, self.game)
        round_.tries, round_.mode = self.tries, self.mode
        return round_

    def _as_seen(self, shape: str, grids: Sequence[Sequence[Row]]) -> Round:
        """A round with these marks, and nothing in place of its answers."""
        round_ = self._round([Answer(PADDING * shape.count(BLANK), "", shape)] * len(grids))
        for grid, rows in zip(round_.grids, grids, strict=True):
            for row in rows:
                grid.add(row)
            grid.found = is_found(rows)
        round_.grid = next((grid for grid in round_.grids if not grid.found), round_.grids[-1])
        round_.moves = [row.guess if row.hint is None else row.hint for row in max(grids, key=len)]
        return round_


@contextmanager
def open_bot(
    path: Path, length: int | None, mode: str | None, game: str | None = None
) -> Iterator[Bot]:
    """A bot for the game's own tries. A themed pack has only one set of answers."""
    with opened(path) as pack:
        check_sums(pack)
        length = pack.lengths[0] if length is None or pack.is_themed else length
        if length not in pack.lengths:
            lengths = ", ".join(map(str, sorted(pack.lengths)))
            raise ToolError(f"{path.name} has no answers of {length} letters, only of {lengths}.")
        bot = Bot(pack, length, mode or NORMAL, game or CLASSIC)
        if not bot.rules.suits(pack, length):
            raise ToolError(
                f"{path.name} does not suit the game {game}, which needs more words of one length."
            )
        if bot.mode != NORMAL and not bot.rules.takes_modes:
            raise ToolError(f"The game {game} is always played in normal mode. Leave out --mode.")
        yield bot
