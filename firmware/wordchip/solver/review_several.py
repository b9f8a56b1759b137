"""What each try at several words left of each."""

from wordchip.solver.candidates import Candidates
from wordchip.solver.position import Position
from wordchip.solver.review import Step

if False:
    from collections.abc import Iterator

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round


def review_several(pack: "Pack", finished: "Round") -> "Iterator[int | Step]":
    candidates, grids = Candidates(pack, finished), finished.grids
    counts = [[0] * len(grids) for _ in finished.moves]
    for word, grid in enumerate(grids):  # one at a time, for the heap's sake
        left = None
        for used in range(len(grid.rows) - grid.found):
            batches = (left or candidates).batches()
            left = Position(candidates, grid.rows[: used + 1])
            for words, starts in batches:
                left.add(words, starts)
                yield 100 * word // len(grids)
            counts[used][word] = left.total
    before = candidates.count * len(grids)
    for move, each in zip(finished.moves, counts):
        step = Step(move, before, sum(each))
        step.each, before = each, step.after
        yield step
