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
_MAX_SCORINGS = const(5500)  # shortens the lists when the sample is large
SLICE = 64  # words between two yields


class Advice:
    def __init__(self, guess: bytes, remaining: int) -> None:
        self.guess = guess  # empty if no answer fits
        self.remaining = remaining


class _Words:
    """Words end to end in one buffer, which takes a tenth of a list's heap."""

    def __init__(self, letters: int, capacity: int) -> None:
        self.size = 0
        self._letters = letters
        self._buffer = bytearray(letters * capacity)

    def __iter__(self) -> "Iterator[bytes]":
        view, letters = memoryview(self._buffer), self._letters
        for start in range(0, self.size * letters, letters):
            yield bytes(view[start : start + letters])

    def _put(self, index: int, word: bytes) -> None:
        self._buffer[index * self._letters : (index + 1) * self._letters] = word
        self.size = max(self.size, index + 1)


class Sample(_Words):
    """Remaining answers, evenly spread."""

    total = 0
    _stride = 1

    def add(self, word: bytes) -> None:
        if self.total % self._stride == 0:
            if self.size == _SAMPLE:
                for index, kept in enumerate(self):
                    if index % 2 == 0:
                        self._put(index // 2, kept)
                self.size //= 2
                self._stride *= 2
            self._put(self.size, word)
        self.total += 1


class Best(_Words):
    """The words of the highest value so far."""

    def __init__(self, letters: int, capacity: int) -> None:
        super().__init__(letters, capacity)
        self.to_beat = -1
        self._values = [-1] * capacity

    def offer(self, word: bytes, value: int) -> None:
        if value > self.to_beat:
            index = self._values.index(self.to_beat)
            self._put(index, word)
            self._values[index] = value
            self.to_beat = min(self._values)


def _remaining(position: Position) -> "Generator[int, None, Sample]":
    sample = Sample(position.letters, _SAMPLE)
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

    possible, probes = yield from _shortlists(position, sample)
    lowest = done = 0
    for shortlist in (possible, probes):  # in a tie, the word that could win is played
        for guess in shortlist:
            cost = _cost(guess, sample, position.tries_left)
            if not done or cost < lowest:
                best, lowest = guess, cost
            done += 1
            yield 50 + 49 * done // (possible.size + probes.size)
    return Advice(best, sample.total)


def _shortlists(position: Position, sample: Sample) -> "Generator[int, None, tuple[Best, Best]]":
    """The words whose letters best halve the sample: possible answers, and words to probe with."""
    length, letters = position.letters, len(position.pack.alphabet)
    values = _letter_values(sample, length, letters)
    capacity = min(_SHORTLIST, _MAX_SCORINGS // (2 * sample.size))
    possible, probes = Best(length, capacity), Best(length, capacity)
    last_seen_in = [-1] * letters
    for seen, word in enumerate(position.words()):
        if seen % SLICE == 0:
            yield 25 + 25 * seen // position.word_count
        value = row = 0
        for letter in word:  # without `set` or `enumerate`, which would allocate for every word
            row += letters
            value += values[row + letter]
            if last_seen_in[letter] != seen:
                last_seen_in[letter] = seen
                value += values[letter]
        if value <= possible.to_beat and value <= probes.to_beat:
            continue  # as most words do, before the slower tests
        if position.could_be(word):
            possible.offer(word, value)
        elif position.tries_left > 1 and position.clues.allows(word, position.mode):
            probes.offer(word, value)
    return possible, probes


def _letter_values(sample: Sample, length: int, letters: int) -> bytearray:
    """The smaller side of the split that each letter makes: anywhere, then in each place."""
    counts = bytearray((1 + length) * letters)
    for word in sample:
        for letter in set(word):
            counts[letter] += 1
        for place, letter in enumerate(word):
            counts[(1 + place) * letters + letter] += 1
    for index, count in enumerate(counts):
        counts[index] = min(count, sample.size - count)
    return counts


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
