"""A finished round, try by try, beside the solver's play."""

from wordchip.pack.reader import Pack
from wordchip.rules.round import Round
from wordchip.solver.position import position_in
from wordchip.solver.suggest import SLICE, suggest

if False:
    from collections.abc import Generator


class Step:
    def __init__(self, guess: bytes, before: int, suggestion: bytes) -> None:
        self.guess = guess  # empty for a hint
        self.before = before  # answers left
        self.after = 0
        self.suggestion = suggestion


def review(pack: Pack, finished: Round) -> "Generator[int, None, list[Step]]":
    steps: list[Step] = []
    tries = len(finished.rows)
    for used, row in enumerate(finished.rows):
        work = suggest(position_in(pack, finished, used))
        try:
            while True:
                yield (100 * used + next(work)) // tries
        except StopIteration as done:
            steps.append(Step(row.guess, done.value.remaining, done.value.guess))
    for step, following in zip(steps, steps[1:]):
        step.after = following.before
    if steps:
        position = position_in(pack, finished, tries)
        for seen, word in enumerate(position.words()):
            steps[-1].after += position.could_be(word)
            if seen % SLICE == 0:
                yield 99
    return steps
