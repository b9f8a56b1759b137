"""The next guess: from the pack's tree, or worked out here in slices.

Off the tree, a quick count of letters picks a few promising words, and each of those is then
scored against the answers that remain.
"""

from wordchip import const
from wordchip.solver.position import Position
from wordchip.solver.remaining import Sample, Words, remaining
from wordchip.solver.splits import Splitter

if False:
    from collections.abc import Generator, Iterable

_SHORTLIST = const(20)  # of possible answers, and as many of words that only probe
_MAX_SCORINGS = const(5500)  # shortens the lists when the sample is large


class Advice:
    def __init__(self, guess: bytes, remaining: int) -> None:
        self.guess = guess  # empty if no answer fits
        self.remaining = remaining


class _Best(Words):
    """The words of the highest value so far."""

    def __init__(self, letters: int, capacity: int) -> None:
        super().__init__(letters, capacity)
        self.to_beat = -1
        self._values = [-1] * capacity

    def offer(self, word: bytes, value: int) -> None:
        if value > self.to_beat:
            index = self._values.index(self.to_beat)
            self.put(index, word)
            self._values[index] = value
            self.to_beat = min(self._values)


def suggest(position: Position) -> "Generator[int, None, Advice]":
    """Yields a percentage after each slice of work."""
    sample = yield from remaining(position)
    guess = yield from best_guess(position, sample)
    return Advice(guess, sample.total)


def best_guess(position: Position, sample: Sample) -> "Generator[int, None, bytes]":
    """Yields 25 to 99 as it goes."""
    if sample.total <= 2:
        return sample[0] if sample.total else b""
    best = position.planned_guess()
    if best and (position.tries_left > 1 or position.could_be(best)):
        return best

    splitter = Splitter(sample, len(position.pack.alphabet))
    possible, probes = yield from _shortlists(position, sample, splitter)
    lowest = done = 0
    for shortlist in (possible, probes):  # in a tie, the word that could win is played
        for guess in shortlist:
            cost = _cost(splitter.group_sizes(guess), position.tries_left)
            if not done or cost < lowest:
                best, lowest = guess, cost
            done += 1
            yield 50 + 49 * done // (possible.size + probes.size)
    return best


def _shortlists(
    position: Position, sample: Sample, splitter: Splitter
) -> "Generator[int, None, tuple[_Best, _Best]]":
    """The words whose letters best halve the sample: possible answers, and words to probe with."""
    length, letters = position.letters, len(position.pack.alphabet)
    anywhere, in_place = _letter_values(sample, splitter, letters)
    capacity = min(_SHORTLIST, _MAX_SCORINGS // (2 * sample.size))
    possible, probes = _Best(length, capacity), _Best(length, capacity)
    last_seen_in = [-1] * letters
    end_of_word = length * letters
    seen = value = row = 0
    for done, batch in enumerate(position.batches()):
        yield 25 + 25 * done // position.batch_count
        first = seen
        for letter in batch:  # one flat loop, since cutting out each word would allocate
            value += in_place[row + letter]
            if last_seen_in[letter] != seen:
                last_seen_in[letter] = seen
                value += anywhere[letter]
            row += letters
            if row == end_of_word:
                if value > possible.to_beat or value > probes.to_beat:
                    start = (seen - first) * length
                    _offer(batch[start : start + length], value, position, possible, probes)
                seen += 1
                value = row = 0
    return possible, probes


def _offer(word: bytes, value: int, position: Position, possible: _Best, probes: _Best) -> None:
    if position.could_be(word):
        possible.offer(word, value)
    elif position.tries_left > 1 and position.clues.allows(word, position.mode):
        probes.offer(word, value)


def _letter_values(sample: Sample, splitter: Splitter, letters: int) -> tuple[bytearray, bytearray]:
    """The smaller side of the split that each letter makes: anywhere, and in each place."""
    anywhere, in_place = bytearray(letters), bytearray(sample.letters * letters)
    last_seen_in = [-1] * letters
    seen = 0
    for cell in splitter.cells:
        in_place[cell] += 1
        seen += cell < letters
        if last_seen_in[cell % letters] != seen:
            last_seen_in[cell % letters] = seen
            anywhere[cell % letters] += 1
    for counts in (anywhere, in_place):
        for index in range(len(counts)):
            counts[index] = min(counts[index], sample.size - counts[index])
    return anywhere, in_place


def _cost(group_sizes: "Iterable[int]", tries_left: int) -> int:
    """An estimate of the guesses that all of the sample would still need, times 32."""
    cost = 0
    for size in group_sizes:
        # At best one of a group is hit next and the rest after that; large groups do worse.
        cost += 32 * (2 * size - 1) + size * (size - 1)
        if size >= tries_left:  # too many to try one by one
            cost += 32 * (size - tries_left + 1) // tries_left
    return cost
