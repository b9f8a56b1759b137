"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.pack.reader import Pack
from wordchip.rules.round import Round
from wordchip.solver.position import position_in
from wordchip.solver.remaining import remaining
from wordchip.solver.suggest import best_guess

if False:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    Result = TypeVar("Result")

_FEW = const(5)  # so many answers are worth listing


class Step:
    """One try. docs/playing.md defines skill and luck."""

    def __init__(self, guess: bytes, before: int, after: int, suggestion: bytes) -> None:
        self.guess = guess  # empty for a hint
        self.before = before  # answers left
        self.after = after
        self.suggestion = suggestion  # empty if no answer fits
        self.words: list[bytes] = []  # those left, if they are few and the round was not won
        # From 0 to 99. A hint has neither, nor has a guess that left none of the pack's answers.
        self.skill: int | None = None
        self.luck: int | None = None


def review(pack: Pack, finished: Round) -> "Iterator[int | Step]":
    """Yields percentages as it works, and each try's Step as soon as it is known."""
    tries = len(finished.rows)
    if not tries:
        return
    position = position_in(pack, finished, 0)
    sample = yield from _as_part(remaining(position), 0, tries)
    for used, row in enumerate(finished.rows):
        suggestion = yield from _as_part(best_guess(position, sample), used, tries)
        before = sample.total
        position = position_in(pack, finished, used + 1)
        sample = yield from _as_part(remaining(position), used + 1, tries)
        yield Step(row.guess, before, sample.total, suggestion)


def _as_part(
    work: "Generator[int, None, Result]", part: int, parts: int
) -> "Generator[int, None, Result]":
    try:
        while True:
            yield min(99, (100 * part + next(work)) // parts)
    except StopIteration as done:
        result: Result = done.value
        return result
