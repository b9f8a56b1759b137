"""A finished round, try by try, beside the solver's play."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.solver.position import Position, candidates_for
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
    """One try. docs/playing.md defines skill and luck."""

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
    rows, candidates = finished.grid.rows, candidates_for(pack, finished)
    left = Position(candidates, [])
    for _ in survey(left, finished):
        yield 0
    played, solvers = Split(candidates), Split(candidates)
    for used, row in enumerate(rows):
        before, advice = left, Advice(b"", 0)
        for percent in choose(advice, before, finished, solvers):
            yield (100 * used + percent) // len(rows)
        left = Position(candidates, rows[: used + 1], before)
        splits = {row.guess: played, advice.guess: solvers} if row.guess and advice.guess else {}
        for guess, split in splits.items():
            split.start(guess)
        for words, starts in before.batches():
            for split in splits.values():
                split.add(words, starts)
            left.add(words, starts)  # last, since it may overwrite them
            yield (100 * used + 99) // len(rows)
        step = Step(row.guess, before.total, left.total)
        step.suggestion, has_won = advice.guess, finished.won and used + 1 == len(rows)
        if left.total <= _FEW and not has_won:
            step.words = list(map(left.sample.word, left.starts()))
        if splits and left.total:
            sizes = splits[row.guess].sizes
            step.skill = _skill(sizes, solvers.sizes, finished.tries - used)
            step.luck = _luck(sizes, 0 if has_won else left.total)
        yield step


def _skill(played: list[int], solvers: list[int], tries_left: int) -> int:
    if tries_left <= 1:
        return _BEST * played[0]
    merit = _merit(played)
    return _BEST * merit // max(1, merit, _merit(solvers))


def _merit(sizes: list[int]) -> int:
    """The groups beyond the one that any guess makes. A win is a group, and counts twice."""
    return len(sizes) - 2 + 2 * sizes[0]


def _luck(sizes: list[int], left: int) -> int:
    """The share of the other answers that would have left more, with ties as halves."""
    others, halves = sum(sizes) - 1, -1 if left else 0
    for size in sizes[1:]:
        halves += size * ((size > left) + (size >= left))
    return min(_BEST, _EVEN_LUCK * halves // others) if others else _EVEN_LUCK
