"""The next guess at several words.

Each word needs a try of its own, so a guess is worth what it reveals of all the words, and its
chance of being one of them.
"""

from wordchip import const
from wordchip.solver.candidates import Candidates
from wordchip.solver.position import Position
from wordchip.solver.shortlist import Shortlist, letter_values
from wordchip.solver.splits import Split
from wordchip.solver.suggest import Advice, planned_guess

if False:
    from collections.abc import Generator, Iterator

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.solver.shortlist import Values

_SHORTLIST = const(14)  # of possible answers, and as many of words that only probe
_MAX_SCORINGS = const(3600)  # shortens the lists when the samples are large
_SLICE = const(400)  # scorings
_SCALE = const(64)  # what each sample is scaled to, so that every word counts alike
# The weights of a cost, found by playing rounds.
_LARGE_GROUP = const(5600)
_HIT = const(2400)


def suggest_several(pack: "Pack", round_: "Round") -> "Generator[int, None, Advice]":
    """`Advice.remaining` is summed over the words that are still to find."""
    candidates = Candidates(pack, round_)
    unfound = [grid for grid in round_.grids if not grid.found]
    # Words with the same marks share a position. After a poor opener, that may be all of them.
    seen = [str([(row.marks, row.hint, row.letter) for row in grid.rows]) for grid in unfound]
    distinct = {key: Position(candidates, unfound[seen.index(key)].rows) for key in set(seen)}
    for words, starts in candidates.batches():
        for position in distinct.values():
            position.add(words, starts)
        yield candidates.percent // 4
    for position in distinct.values():
        position.finish()
    positions = [distinct[key] for key in seen]
    advice = Advice(b"", sum([each.total for each in positions]))
    # A friend's rare word has no answer that fits, which need not stop the search for the others.
    order = sorted([(each.total, word) for word, each in enumerate(positions) if each.total])
    positions = [positions[word] for _, word in order]  # MicroPython's own sort is not stable
    if positions:
        advice.guess = b"" if round_.used else planned_guess(positions[0])
    if positions and not advice.guess:
        yield from _choose(advice, positions, round_.tries - round_.used - len(unfound))
    return advice


def _choose(advice: Advice, positions: list[Position], spare_tries: int) -> "Iterator[int]":
    """The positions come with the fewest answers first."""
    candidates, advice.guess = positions[0].candidates, positions[0].word(0)
    if positions[0].total == 1:
        return
    sampled = sum([len(position.starts()) for position in positions])
    capacity = max(len(positions), min(_SHORTLIST, _MAX_SCORINGS // (2 * sampled)))
    shortlist = Shortlist(_joint_values(positions))
    guesses: list[bytes] = []

    def is_new(word: bytes) -> bool:
        return word not in guesses

    for done, position in enumerate(positions):
        yield 25 + done
        # The words that are nearest to being found get the larger shares of the list.
        shortlist.start((capacity - len(guesses)) * 2 // (len(positions) - done + 1))
        shortlist.offer(position.sample, position.starts(), is_new)
        guesses.extend(shortlist.words())
    if spare_tries > 0:
        shortlist.start(capacity)
        for words, starts in candidates.batches():
            shortlist.offer(words, starts, is_new)
            yield 30 + candidates.percent // 5
        guesses.extend(shortlist.words())
    split, lowest = Split(candidates, sampled), 1 << 29
    for done, guess in enumerate(guesses):
        if not done % (1 + _SLICE // sampled):
            yield 50 + 50 * done // len(guesses)
        cost = 0
        for position in positions:
            split.start(guess)
            split.add(position.sample, position.starts())
            cost += _cost(split, position)
        if cost < lowest:
            advice.guess, lowest = guess, cost


def _joint_values(positions: list[Position]) -> "Values":
    table = positions[0].candidates.table()
    anywhere = [0] * len(table[0])
    for position in positions:
        its_anywhere, its_table = letter_values(position)
        count = len(position.starts())
        for letter in range(len(anywhere)):
            anywhere[letter] += _SCALE * its_anywhere[letter] // count
            for row, its_row in zip(table, its_table):
                row[letter] += _SCALE * its_row[letter] // count
    return anywhere, table


def _cost(split: Split, position: Position) -> int:
    """It rises with the size of the answer's group, ever more slowly, and falls if it can hit."""
    cost = 0
    for size in split.sizes():
        cost += _LARGE_GROUP * size * (size - 1) // (size + 2)
    return cost // len(position.starts()) - _HIT * split.could_win // position.total
