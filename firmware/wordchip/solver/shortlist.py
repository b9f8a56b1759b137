"""A quick count of letters picks the few words that are worth scoring in full."""

from wordchip import const
from wordchip.rules.clues import NORMAL
from wordchip.solver.position import Position
from wordchip.solver.words import Sieve, reader, zeros

if False:
    from collections.abc import Callable

_NEVER = const(1 << 14)  # a shortfall that no other letters make up for


class LetterValues:
    """The smaller side of the split that each letter makes in a sample: anywhere, and by cell."""

    def __init__(self, sample: bytes, length: int, letters: int) -> None:
        anywhere, in_place = bytearray(letters), bytearray(length * letters)
        read, word, last_seen_in = reader(sample), bytearray(length), bytearray(letters)
        count = 0
        while read(word):
            count += 1
            row = 0
            for letter in word:
                in_place[row + letter] += 1
                row += letters
                if last_seen_in[letter] != count:
                    last_seen_in[letter] = count
                    anywhere[letter] += 1
        for letter in range(letters):
            anywhere[letter] = min(anywhere[letter], count - anywhere[letter])
        for cell in range(len(in_place)):
            in_place[cell] = min(in_place[cell], count - in_place[cell]) + anywhere[cell % letters]
        self.anywhere, self.cells = anywhere, in_place


class Shortlist:
    """The words of the highest value so far.

    No word is worth more than the best letters together. The sieve adds up how far a word falls
    short of those, least first, so that it drops most words after two or three letters.
    """

    def __init__(self, position: Position, values: LetterValues, capacity: int) -> None:
        self._position = position
        self._anywhere = values.anywhere
        length, letters, cells = position.letters, len(values.anywhere), values.cells
        peaks = [max(cells[x] for x in range(x, len(cells), letters)) for x in range(letters)]
        best = sorted([0] * length + peaks)[-length:]
        shortfalls = zeros("h", len(cells))
        for cell in range(len(cells)):
            shortfalls[cell] = best[cell // letters] - cells[cell]
        limit = sum(best)
        if position.mode != NORMAL:
            for place, known in enumerate(position.clues.placed):
                for letter in range(letters):
                    if known not in (None, letter):
                        shortfalls[place * letters + letter] = _NEVER
        self._sieve = Sieve(shortfalls, length, limit)
        self._words = [b""] * capacity
        self._shortfalls = [limit] * capacity

    def offer(self, words: bytes, is_wanted: "Callable[[bytes], bool] | None" = None) -> None:
        sieve, shortfalls, anywhere = self._sieve, self._shortfalls, self._anywhere
        last_seen_in = [0] * len(anywhere)
        for count, shortfall in enumerate(sieve.sift(words), 1):
            for letter in sieve.word:
                if last_seen_in[letter] == count:  # a second copy tells little more
                    shortfall += anywhere[letter]
                last_seen_in[letter] = count
            if shortfall < sieve.limit:
                word = bytes(sieve.word)
                if not is_wanted or is_wanted(word):
                    worst = shortfalls.index(sieve.limit)
                    self._words[worst], shortfalls[worst] = word, shortfall
                    sieve.limit = max(shortfalls)

    def words(self) -> list[bytes]:
        return [word for word in self._words if word]
