"""The next guess at one word: from the pack's tree, or worked out here in slices.

Off the tree, a few promising words are each scored against the answers that remain: first some of
those answers, and then, unless one of them cannot be beaten, words that only probe.
"""

from wordchip import const
from wordchip.pack.tree import HARD_TREE, NORMAL_TREE, ROOT, Tree
from wordchip.rules.clues import HARD, NORMAL
from wordchip.rules.scoring import bits_of
from wordchip.solver.candidates import Candidates
from wordchip.solver.position import SAMPLE, Position
from wordchip.solver.shortlist import Shortlist, letter_values
from wordchip.solver.splits import Split

if False:
    from collections.abc import Generator, Iterator

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_SHORTLIST = const(15)  # of possible answers, and as many of words that only probe
_MAX_SCORINGS = const(1800)  # shortens the lists when the sample is large
_MOST_FOR_PROBES = const(100)  # among more answers, one of them splits the rest about as well
_SLICE = const(400)  # scorings
_GUESS = const(32)  # what one more guess adds to a cost


class Advice:
    def __init__(self, guess: bytes, remaining: int) -> None:
        self.guess = guess  # empty if no answer fits
        self.remaining = remaining


def suggest(pack: "Pack", round_: "Round") -> "Generator[int, None, Advice]":
    """Yields a percentage after each slice of work. It reads the marks, and never the answer."""
    position = Position(Candidates(pack, round_), round_.grid.rows)
    yield from survey(position)
    advice = Advice(b"", position.total)
    yield from choose(advice, position, Split(position.candidates, len(position.starts())))
    return advice


def survey(position: Position) -> "Iterator[int]":
    """Fill a position from the pack. Yields 0 to 25 as it goes."""
    candidates = position.candidates
    has_all = not (position.rows or candidates.pack.is_themed) and candidates.count > SAMPLE
    if has_all and planned_guess(position):
        position.total = candidates.count  # the opener needs no sample
        return
    for words, starts in candidates.batches():
        position.add(words, starts)
        yield candidates.percent // 4
    position.finish()


def choose(advice: Advice, position: Position, split: Split) -> "Iterator[int]":
    """Puts the best guess in `advice`, and yields 25 to 99 as it goes. In a tie the first wins."""
    planned = planned_guess(position) if position.total > 2 else b""
    advice.guess = planned or position.word(0)
    if planned or position.total <= 2:
        return
    candidates, sample, starts = position.candidates, position.sample, position.starts()
    mode, tries_left = candidates.round.mode, position.tries_left

    def is_probe(word: bytes) -> bool:
        is_ruled_out = word not in position.sample or not position.could_be(word)
        return is_ruled_out and (mode == NORMAL or position.clues.allows(word, mode))

    shortlist = Shortlist(letter_values(position), () if mode == NORMAL else position.clues.placed)
    lowest = 1 << 29
    for probes in (False, True):
        # At best, a guess leaves each answer but itself one more guess.
        unbeatable = _GUESS * (len(starts) - 1 + probes)
        if probes and (
            lowest <= unbeatable or tries_left == 1 or position.total > _MOST_FOR_PROBES
        ):
            return
        shortlist.start(min(_SHORTLIST, _MAX_SCORINGS // (2 * len(starts))))
        if probes:
            for words, offered in candidates.batches():
                shortlist.offer(words, offered, is_probe)
                yield 45 + candidates.percent // 3
        else:
            shortlist.offer(sample, starts)
        for done, guess in enumerate(shortlist.words()):
            if not done % (1 + _SLICE // len(starts)):
                yield done + (80 if probes else 25)
            split.start(guess)
            split.add(sample, starts)
            cost = _cost(split.sizes(), tries_left)
            if cost < lowest:
                advice.guess, lowest = guess, cost
            if lowest <= unbeatable:
                return


def planned_guess(position: Position) -> bytes:
    """The pack's own next guess, if the player has kept to its tree. A last try must count."""
    pack, round_ = position.candidates.pack, position.candidates.round
    container, length, mode = pack.container, round_.length, round_.mode
    # A tree leads into traps in any mode but its own. Its opener is still a good one.
    has_hard_tree = mode != NORMAL and length in container.keys(HARD_TREE)
    tag, its_mode = (HARD_TREE, HARD) if has_hard_tree else (NORMAL_TREE, NORMAL)
    if length not in container.keys(tag) or (position.rows and mode != its_mode):
        return b""
    tree = Tree(container, length, tag)
    node = ROOT
    for row in position.rows:
        child = tree.child(node, bits_of(row.marks)) if row.guess == tree.guess(node) else None
        if child is None:
            return b""
        node = child
    guess = tree.guess(node)
    if max(guess) >= len(pack.alphabet) or guess not in pack.words(length):
        raise container.damaged("part.strategy")
    return guess if position.tries_left > 1 or position.could_be(guess) else b""


def _cost(sizes: "Iterator[int]", tries_left: int) -> int:
    """An estimate of the guesses that the answers of these groups would still need."""
    cost = 0
    for size in sizes:
        # At best one of a group is hit next and the rest after that; large groups do worse.
        cost += _GUESS * (2 * size - 1) + size * (size - 1)
        if size >= tries_left:  # too many to try one by one
            cost += _GUESS * (size - tries_left + 1) // tries_left
    return cost
