"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.solver.candidates import Candidates
from wordchip.solver.position import Position
from wordchip.solver.splits import Split
from wordchip.solver.suggest import Advice, choose, survey

if False:
    from collections.abc import Callable, Iterator, Sequence

    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_SEVERAL: "Entry[Callable[[Pack, Round], Iterator[int | Step]]]" = on_demand(
    "solver.review_several:review_several"
)
_FEW = const(5)  # so many answers are worth listing
_BEST = const(99)
_EVEN_LUCK = const(50)


class Step:
    """One try. docs/playing-reference.md defines skill and luck."""

    suggestion = b""  # empty if no answer fits, and for several words
    words: "Sequence[bytes]" = ()  # those left, if they are few and the round was not won
    each: "Sequence[int]" = ()  # for several words, the answers left for each: 0 once it is found
    # From 0 to 99. A hint has neither, nor has a guess that left none of the pack's answers.
    skill: int | None = None
    luck: int | None = None

    def __init__(self, move: bytes | int, before: int, after: int) -> None:
        self.guess = b"" if isinstance(move, int) else move  # empty for a hint
        self.before = before  # answers left, summed over the words
        self.after = after


def review(pack: "Pack", finished: "Round") -> "Iterator[int | Step]":
    """Yields percentages as it works, and each try's Step as soon as it is known."""
    if len(finished.grids) > 1:
        yield from load(_SEVERAL)(pack, finished)
        return
    rows, candidates = finished.grid.rows, Candidates(pack, finished)
    before, split = Position(candidates, []), Split(candidates, candidates.count)
    for _ in survey(before):
        yield 0
    for used, row in enumerate(rows):
        advice = Advice(b"", 0)
        for percent in choose(advice, before, split):
            yield (100 * used + percent) // len(rows)
        left, step = Position(candidates, rows[: used + 1]), Step(row.guess, before.total, 0)
        step.suggestion = advice.guess
        for _ in _rate(step, before, left, split, finished.won and used + 1 == len(rows)):
            yield (100 * used + 99) // len(rows)
        before = left
        yield step


def _rate(
    step: Step, before: Position, left: Position, split: Split, has_won: bool
) -> "Iterator[None]":
    """It fills `left` on the way. The two guesses take turns, since a split takes much heap."""
    is_rated, solvers_merit = step.guess and step.suggestion, 0
    if is_rated and step.suggestion != step.guess:
        split.start(step.suggestion)
        for words, starts in before.batches():
            split.add(words, before.fitting(words, starts))
            yield None
        solvers_merit = _merit(split)
    if is_rated:
        split.start(step.guess)
    for words, starts in before.batches():
        if is_rated:
            split.add(words, before.fitting(words, starts))
        left.add(words, starts)
        yield None
    left.finish()
    step.after = left.total
    if left.total <= _FEW and not has_won:
        step.words = list(map(left.word, left.starts()))
    if is_rated and left.total:
        merit = _merit(split)
        step.skill = _BEST * merit // max(1, merit, solvers_merit)
        if before.tries_left == 1:
            step.skill = _BEST * split.could_win
        step.luck = _luck(split, before.total - 1, 0 if has_won else left.total)


def _merit(split: Split) -> int:
    """The groups beyond the one that any guess makes. A win is a group, and counts twice."""
    return sum(map(bool, split.sizes())) - 1 + 2 * split.could_win


def _luck(played: Split, others: int, left: int) -> int:
    """The share of the other answers that would have left more, with ties as halves."""
    halves = -1 if left else 0
    for size in played.sizes():
        halves += size * ((size > left) + (size >= left))
    return min(_BEST, _EVEN_LUCK * halves // others) if others else _EVEN_LUCK
