"""A quick count of letters picks the few words that are worth scoring in full."""

from wordchip import const
from wordchip.solver.sieve import Sieve

if False:
    from collections.abc import Callable, Iterable, Sequence

    from wordchip.solver.candidates import Table
    from wordchip.solver.position import Position

    Values = tuple[list[int], Table]

_NEVER = const(1 << 14)  # a shortfall that no other letters make up for


def letter_values(position: "Position") -> "Values":
    """The smaller side of the split that each letter makes in the sample: anywhere, and by place.

    A letter's value in a place includes its value anywhere.
    """
    sample, starts, table = position.sample, position.starts(), position.candidates.table()
    count, letters = len(starts), len(table[0])
    anywhere, last_seen_in = [0] * letters, [-1] * letters
    for at in starts:
        for place in range(position.size):
            letter = sample[at + place]
            table[place][letter] += 1
            if last_seen_in[letter] != at:
                last_seen_in[letter] = at
                anywhere[letter] += 1
    for letter in range(letters):
        if anywhere[letter]:
            anywhere[letter] = value = min(anywhere[letter], count - anywhere[letter])
            for row in table:
                row[letter] = min(row[letter], count - row[letter]) + value
    return anywhere, table


class Shortlist:
    """The words of the highest value so far.

    No word is worth more than the best letters together. The sieve adds up how far a word falls
    short of those, least first, so that it drops most words after two or three letters.
    """

    def __init__(self, values: "Values", required: "Sequence[int | None]" = ()) -> None:
        """It takes over `values`. A word must have the `required` letters in their places."""
        self._anywhere, table = values
        peaks = [0] * max(len(table), len(table[0]))
        for row in table:
            for letter in range(len(row)):
                if row[letter] > peaks[letter]:
                    peaks[letter] = row[letter]
        best = sorted(peaks)[-len(table) :]
        for place, row in enumerate(table):
            wanted = required[place] if required else None
            for letter in range(len(row)):
                is_allowed = wanted is None or wanted == letter
                row[letter] = best[place] - row[letter] if is_allowed else _NEVER
        self._size, self._worst = len(table), sum(best)
        self._sieve = Sieve(table, 0)

    def start(self, capacity: int) -> None:
        self._sieve.limit = self._worst
        self._words = [b""] * capacity
        self._shortfalls = [self._worst] * capacity

    def offer(
        self,
        words: bytearray,
        starts: "Iterable[int]",
        is_wanted: "Callable[[bytes], bool] | None" = None,
    ) -> None:
        sieve, shortfalls, anywhere = self._sieve, self._shortfalls, self._anywhere
        size, last_seen_in = self._size, [-1] * len(anywhere)
        for at in sieve.sift(words, starts):
            shortfall = sieve.weight
            for place in range(size):
                letter = words[at + place]
                if last_seen_in[letter] == at:  # a second copy tells little more
                    shortfall += anywhere[letter]
                last_seen_in[letter] = at
            if shortfall < sieve.limit:
                word = bytes(words[at : at + size])
                if not is_wanted or is_wanted(word):
                    worst = shortfalls.index(sieve.limit)
                    self._words[worst], shortfalls[worst] = word, shortfall
                    sieve.limit = max(shortfalls)

    def words(self) -> list[bytes]:
        return [word for word in self._words if word]
