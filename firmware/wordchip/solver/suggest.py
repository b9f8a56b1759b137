"""The next guess: from the pack's tree, or worked out here in slices.

Off the tree, a few promising words are each scored against the answers that remain: first some of
those answers, and then, unless one of them cannot be beaten, words that only probe.
"""

from wordchip import const
from wordchip.solver.position import Position, position_in
from wordchip.solver.remaining import Remaining, remaining
from wordchip.solver.shortlist import LetterValues, Shortlist
from wordchip.solver.splits import Split

if False:
    from collections.abc import Generator

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_SHORTLIST = const(15)  # of possible answers, and as many of words that only probe
_MAX_SCORINGS = const(1800)  # shortens the lists when the sample is large
_MOST_FOR_PROBES = const(100)  # among more answers, one of them parts the rest about as well
_GUESS = const(32)  # what one more guess adds to a cost


class Advice:
    def __init__(self, guess: bytes, remaining: int) -> None:
        self.guess = guess  # empty if no answer fits
        self.remaining = remaining


def suggest_in(pack: "Pack", round_: "Round") -> "Generator[int, None, Advice]":
    return suggest(position_in(pack, round_, len(round_.rows)))


def suggest(position: Position) -> "Generator[int, None, Advice]":
    """Yields a percentage after each slice of work."""
    left = yield from remaining(position)
    guess = yield from best_guess(left)
    return Advice(guess, left.total)


def best_guess(left: Remaining) -> "Generator[int, None, bytes]":
    """Yields 25 to 99 as it goes."""
    position, length = left.position, left.position.letters
    if left.total <= 2:
        return left.sample[:length]
    planned = position.planned_guess()
    if planned and (position.tries_left > 1 or position.could_be(planned)):
        return planned

    size = len(left.sample) // length
    capacity = min(_SHORTLIST, _MAX_SCORINGS // (2 * size))
    values = LetterValues(left.sample, length, len(position.pack.alphabet))
    contest = _Contest(left)
    shortlist = Shortlist(position, values, capacity)
    shortlist.offer(left.sample)
    yield from contest.score(shortlist.words(), 25, 45)
    # A probe cannot win, so at best it leaves each answer one more guess.
    may_be_beaten = contest.cost > _GUESS * size and left.total <= _MOST_FOR_PROBES
    if position.tries_left > 1 and may_be_beaten:
        shortlist = Shortlist(position, values, capacity)
        for done, batch in enumerate(position.batches()):
            shortlist.offer(batch, position.is_probe)
            yield 45 + 35 * done // position.batch_count
        yield from contest.score(shortlist.words(), 80, 99)
    return contest.winner


class _Contest:
    """Keeps the guess of the lowest cost. In a tie that is the earlier one."""

    def __init__(self, left: Remaining) -> None:
        self.winner = left.sample[: left.position.letters]
        self.cost = 1 << 29
        self._left = left

    def score(self, guesses: list[bytes], start: int, end: int) -> "Generator[int, None, None]":
        """Yields percentages from `start` to `end`."""
        for done, guess in enumerate(guesses):
            yield start + (end - start) * done // len(guesses)
            cost = _cost(guess, self._left)
            if cost < self.cost:
                self.winner, self.cost = guess, cost


def _cost(guess: bytes, left: Remaining) -> int:
    """An estimate of the guesses that all of the sample would still need."""
    split = Split(guess, len(left.position.pack.alphabet), len(left.sample))
    split.add(left.sample)
    cost, tries_left = 0, left.position.tries_left
    for size in split.sizes():
        # At best one of a group is hit next and the rest after that; large groups do worse.
        cost += _GUESS * (2 * size - 1) + size * (size - 1)
        if size >= tries_left:  # too many to try one by one
            cost += _GUESS * (size - tries_left + 1) // tries_left
    return cost
