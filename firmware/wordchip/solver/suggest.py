"""The next guess: from the pack's tree, or worked out here in slices.

Off the tree, a quick count of letters picks a few promising words, and each of those is then
scored against the answers that remain.
"""

from wordchip import const
from wordchip.rules.scoring import mark_bits
from wordchip.solver.position import Position

if False:
    from collections.abc import Generator, Iterator

_SAMPLE = const(250)  # of the remaining answers; more would cost time and change little
_SHORTLIST = const(20)  # of possible answers, and as many of words that only probe
SLICE = 64  # words between two yields


class Advice:
    def __init__(self, guess: bytes, remaining: int) -> None:
        self.guess = guess  # empty if no answer fits
        self.remaining = remaining


class Sample:
    """Remaining answers, evenly spread. One flat buffer takes a tenth of a list's heap."""

    def __init__(self, letters: int) -> None:
        self.total = 0
        self._letters = letters
        self._kept = b""
        self._stride = 1

    def add(self, word: bytes) -> None:
        if self.total % self._stride == 0:
            if len(self) == _SAMPLE:
                self._kept = b"".join(self._every(2))
                self._stride *= 2
            self._kept += word
        self.total += 1

    def __len__(self) -> int:
        return len(self._kept) // self._letters

    def __iter__(self) -> "Iterator[bytes]":
        return self._every(1)

    def _every(self, step: int) -> "Iterator[bytes]":
        kept, letters = self._kept, self._letters
        for start in range(0, len(kept), letters * step):
            yield kept[start : start + letters]


def _remaining(position: Position) -> "Generator[int, None, Sample]":
    sample = Sample(position.letters)
    for seen, word in enumerate(position.words()):
        if position.could_be(word):
            sample.add(word)
        if seen % SLICE == 0:
            yield 25 * seen // position.word_count
    return sample


def suggest(position: Position) -> "Generator[int, None, Advice]":
    sample = yield from _remaining(position)
    if sample.total <= 2:
        return Advice(next(iter(sample)) if sample.total else b"", sample.total)
    best = position.planned_guess()
    if best and (position.tries_left > 1 or position.could_be(best)):
        return Advice(best, sample.total)

    shortlist = yield from _shortlist(position, sample)
    lowest = 0
    for done, guess in enumerate(shortlist):
        cost = _cost(guess, sample, position.tries_left)
        if not done or cost < lowest:
            best, lowest = guess, cost
        yield 50 + 50 * done // len(shortlist)
    return Advice(best, sample.total)


def _shortlist(position: Position, sample: Sample) -> "Generator[int, None, list[bytes]]":
    """The words whose letters best halve the sample: possible answers first, then probes."""
    anywhere, in_place = _letter_values(sample, position.letters, len(position.pack.alphabet))
    possible: list[tuple[int, bytes]] = []
    probes: list[tuple[int, bytes]] = []
    for seen, word in enumerate(position.words()):
        if seen % SLICE == 0:
            yield 25 + 25 * seen // position.word_count
        value = 0
        for letter in set(word):
            value += anywhere[letter]
        for place, letter in enumerate(word):
            value += in_place[place][letter]
        if position.could_be(word):
            _keep_best(possible, value, word)
        elif position.tries_left > 1 and position.clues.allows(word, position.mode):
            _keep_best(probes, value, word)
    return [word for _, word in possible + probes]


def _letter_values(sample: Sample, length: int, letters: int) -> tuple[bytes, list[bytes]]:
    """For each letter, and each letter in each place: the smaller side of the split it makes."""
    anywhere = bytearray(letters)
    in_place = [bytearray(letters) for _ in range(length)]
    for word in sample:
        for letter in set(word):
            anywhere[letter] += 1
        for place, letter in enumerate(word):
            in_place[place][letter] += 1
    size = len(sample)
    values = [bytes(min(n, size - n) for n in counts) for counts in [anywhere] + in_place]
    return values[0], values[1:]


def _keep_best(best: list[tuple[int, bytes]], value: int, word: bytes) -> None:
    place = len(best)
    while place and best[place - 1][0] < value:
        place -= 1
    if place < _SHORTLIST:
        best.insert(place, (value, word))
        del best[_SHORTLIST:]


def _cost(guess: bytes, sample: Sample, tries_left: int) -> int:
    """An estimate of the guesses that all of the sample would still need, times 32."""
    groups: dict[int, int] = {}
    for answer in sample:
        if answer != guess:
            marks = mark_bits(answer, guess)
            groups[marks] = groups.get(marks, 0) + 1
    cost = 0
    for size in groups.values():
        # At best one of a group is hit next and the rest after that; large groups do worse.
        cost += 32 * (2 * size - 1) + size * (size - 1)
        if size >= tries_left:  # too many to try one by one
            cost += 32 * (size - tries_left + 1) // tries_left
    return cost
