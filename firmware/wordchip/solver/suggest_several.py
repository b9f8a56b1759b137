"""The next guess at several words.

Each word needs a try of its own, so a guess is worth what it tells of all the words, and its chance
of being one of them.
"""

from wordchip import const
from wordchip.solver.position import Position, candidates_for
from wordchip.solver.shortlist import Shortlist, letter_values
from wordchip.solver.splits import Split
from wordchip.solver.suggest import Advice, planned_guess

if False:
    from collections.abc import Generator, Iterator

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.solver.shortlist import Values

_SHORTLIST = const(24)  # of possible answers, and as many of words that only probe
_MAX_SCORINGS = const(6000)  # shortens the lists when the samples are large
_SLICE = const(400)  # scorings
_SCALE = const(64)  # what each sample is scaled to, so that every word counts alike
# The weights of a cost, found by playing rounds.
_LARGE_GROUP = const(5600)
_HIT = const(2400)


def suggest_several(pack: "Pack", round_: "Round") -> "Generator[int, None, Advice]":
    """`Advice.remaining` is summed over the words that are still to find."""
    candidates = candidates_for(pack, round_)
    unfound = [grid for grid in round_.grids if not grid.found]
    # Before the first try, one position stands for them all.
    grids = unfound if round_.used else unfound[:1]
    positions = [Position(candidates, grid.rows) for grid in grids]
    for words, starts in candidates.batches():
        for position in positions:
            position.add(words, starts)
        yield candidates.percent // 4
    advice = Advice(b"", sum([each.total for each in positions]) * len(unfound) // len(grids))
    # A friend's rare word has no answer that fits, which need not stop the search for the others.
    positions = sorted([each for each in positions if each.total], key=lambda each: each.total)
    if positions:
        advice.guess = b"" if round_.used else planned_guess(positions[0], round_.mode)
    if positions and not advice.guess:
        yield from _choose(advice, positions, round_.tries - round_.used - len(unfound))
    return advice


def _choose(advice: Advice, positions: list[Position], spare_tries: int) -> "Iterator[int]":
    """The positions come with the fewest answers first."""
    candidates, advice.guess = positions[0].candidates, positions[0].sample.word(0)
    if positions[0].total == 1:
        return
    sampled = sum([len(position.starts()) for position in positions])
    capacity = max(len(positions), min(_SHORTLIST, _MAX_SCORINGS // (2 * sampled)))
    shortlist, guesses = Shortlist(_joint_values(positions)), []
    for done, position in enumerate(positions):
        yield 25 + done
        # The words that are nearest to being found get the larger shares of the list.
        shortlist.start((capacity - len(guesses)) * 2 // (len(positions) - done + 1))
        shortlist.offer(position.sample, position.starts(), lambda word: word not in guesses)
        guesses += shortlist.words()
    if spare_tries > 0:
        shortlist.start(capacity)
        for words, starts in candidates.batches():
            shortlist.offer(words, starts, lambda word: word not in guesses)
            yield 30 + candidates.percent // 5
        guesses += shortlist.words()
    split, lowest = Split(candidates), 1 << 29
    for done, guess in enumerate(guesses):
        if not done % (1 + _SLICE // sampled):
            yield 50 + 50 * done // len(guesses)
        cost = 0
        for position in positions:
            split.start(guess)
            split.add(position.sample, position.starts())
            cost += _cost(split.sizes, position.total)
        if cost < lowest:
            advice.guess, lowest = guess, cost


def _joint_values(positions: list[Position]) -> "Values":
    table = positions[0].candidates.table()
    anywhere = [0] * len(table[0])
    for position in positions:
        its_anywhere, its_table = letter_values(position)
        count = len(position.starts())
        for sums, values in zip([anywhere] + table, [its_anywhere] + its_table):
            for letter in range(len(sums)):
                sums[letter] += _SCALE * values[letter] // count
    return anywhere, table


def _cost(sizes: list[int], total: int) -> int:
    """It rises with the size of the answer's group, ever more slowly, and falls if it can hit."""
    cost = 0
    for size in sizes:
        cost += _LARGE_GROUP * size * (size - 1) // (size + 2)
    return cost // sum(sizes) - _HIT * sizes[0] // total
