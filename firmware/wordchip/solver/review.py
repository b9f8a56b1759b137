"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.pack.reader import Pack
from wordchip.rules.round import Round
from wordchip.solver.position import position_in
from wordchip.solver.remaining import Remaining, remaining
from wordchip.solver.splits import Split
from wordchip.solver.suggest import best_guess

if False:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    Result = TypeVar("Result")

_FEW = const(5)  # so many answers are worth listing
_BEST = const(99)
_EVEN_LUCK = const(50)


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
    tries = len(finished.grid.rows)
    if not tries:
        return
    left = yield from _as_part(remaining(position_in(pack, finished, 0)), 0, tries)
    for used, row in enumerate(finished.grid.rows):
        suggestion = yield from _as_part(best_guess(left), used, tries)
        before, left = left, Remaining(position_in(pack, finished, used + 1))
        has_won = finished.won and used + 1 == tries
        step = yield from _as_part(_rate(row.guess, suggestion, before, left, has_won), used, tries)
        before = left  # the next try needs the room
        yield step


def _rate(
    guess: bytes, suggestion: bytes, before: Remaining, left: Remaining, has_won: bool
) -> "Generator[int, None, Step]":
    """It fills `left` on the way."""
    is_rated, letters = guess and suggestion, len(left.position.pack.alphabet)
    splits = {word: Split(word, letters, before.total) for word in (guess, suggestion) if is_rated}
    for batch in before.batches():
        left.add(batch)
        for split in splits.values():
            split.add(batch)
        yield 99
    step = Step(guess, before.total, left.total, suggestion)
    if left.total <= _FEW and not has_won:
        step.words = left.few()
    if is_rated and left.total:
        step.skill = _skill(splits[guess], splits[suggestion], before.position.tries_left)
        step.luck = _luck(splits[guess], 0 if has_won else left.total)
    return step


def _skill(played: Split, solvers: Split, tries_left: int) -> int:
    if tries_left == 1:
        return _BEST if played.could_win else 0
    merit = _merit(played)
    return _BEST * merit // max(1, merit, _merit(solvers))


def _merit(split: Split) -> int:
    """The groups beyond the one that any guess makes. A win is a group, and counts twice."""
    return sum(1 for _ in split.sizes()) - 1 + 2 * split.could_win


def _luck(played: Split, left: int) -> int:
    """The share of the other answers that would have left more, with ties as halves."""
    sizes = played.sizes
    others = sum(sizes()) + played.could_win - 1
    if not others:
        return _EVEN_LUCK
    worse = sum(size for size in sizes() if size > left)
    ties = sum(size for size in sizes() if size == left) - 1 if left else 0
    return min(_BEST, _EVEN_LUCK * (2 * worse + ties) // others)


def _as_part(
    work: "Generator[int, None, Result]", part: int, parts: int
) -> "Generator[int, None, Result]":
    try:
        while True:
            yield (100 * part + next(work)) // parts
    except StopIteration as done:
        result: Result = done.value
        return result
