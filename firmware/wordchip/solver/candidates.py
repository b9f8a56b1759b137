"""The words that the solver looks among: a pack's answers of one shape.

Words are passed around as a *batch*: a buffer, and the offsets at which words start in it. Cutting
each word out would allocate, and garbage costs a board more than the work does. For the same reason
letters are looked up in *tables*, which have a row for each place and a column for each letter.
"""

from wordchip import const
from wordchip.pack.answers import PADDING

if False:
    from collections.abc import Iterable, Iterator, Sequence

    from wordchip.pack.reader import Pack

    Batch = tuple[bytearray, Sequence[int]]

_BATCH_BYTES = const(640)  # in one read, and in one slice of work


class Candidates:
    def __init__(self, pack: "Pack", length: int, shape: str, size: int) -> None:
        """`length` is what the pack files them under, and `size` the letters in each."""
        self.pack = pack
        self.length = length
        self.size = size
        self._shape = shape
        # A friend may have set a word of a length that the pack has no answers for.
        self.count = len(pack.answers(length)) if length in pack.lengths else 0
        self.percent = 0  # how far `batches` has come
        self._is_checked = False

    def table(self) -> list[list[int]]:
        return [[0] * len(self.pack.alphabet) for _ in range(self.size)]

    def batches(self) -> "Iterator[Batch]":
        """Each batch overwrites the one before."""
        if not self.count:
            return
        pack, answers = self.pack, self.pack.answers(self.length)
        offset, width = pack.container.locate(b"ANSW", self.length)[0], answers.width
        each, words = _BATCH_BYTES // width, bytearray()
        for first in range(0, self.count, each):
            self.percent = 100 * first // self.count
            size = min(each, self.count - first) * width
            if size != len(words):
                words = bytearray(size)
            pack.container.read_into(offset + first * width, words, size)
            starts: Sequence[int] = range(0, size, width)
            if pack.is_themed:
                starts = []
                for at in range(0, size, width):
                    is_as_long = len(words[at : at + width].rstrip(PADDING)) == self.size
                    if is_as_long and answers.get(first + at // width).shape == self._shape:
                        starts.append(at)
            elif not self._is_checked and max(words) >= len(pack.alphabet):
                raise pack.container.damaged("part.answers")
            yield words, starts
        self._is_checked = True


class Sieve:
    """Adds up the weights of a word's letters, and drops the word once they reach the limit."""

    def __init__(self, weights: list[list[int]], limit: int) -> None:
        self.limit = limit  # it may be lowered between two words
        self.weight = 0  # of the word that has just passed
        self._weights = weights

    def sift(self, words: bytearray, starts: "Iterable[int]") -> "Iterator[int]":
        """The starts of the words that pass."""
        weights, limit = self._weights, self.limit
        first, size = weights[0], len(weights)
        for at in starts:
            weight = first[words[at]]
            place = 1
            while weight < limit:
                if place == size:
                    self.weight = weight
                    yield at
                    limit = self.limit
                    break
                weight += weights[place][words[at + place]]
                place += 1
