"""Words end to end in one `bytes`, which takes a tenth of a list's heap.

The solver's loops copy each word in turn into one buffer, since cutting it out would allocate, and
garbage costs a board more than the work does. They look its letters up in tables of *cells*. A cell
is a letter in a place: `place * letters in the alphabet + letter`.
"""

import io
from array import array

if False:
    from collections.abc import Callable, Iterator, Sequence


def zeros(kind: str, count: int) -> "array[int]":
    """A table for numbers. A list of them would often find no gap in a heap that is in use."""
    return array(kind, bytes(count * (2 if kind in "hH" else 4)))


def reader(words: bytes) -> "Callable[[bytearray], int]":
    """Each call fills a buffer with the next word. It gives 0 after the last."""
    read: Callable[[bytearray], int] = io.BytesIO(words).readinto
    return read


def each_word(words: bytes, length: int) -> "Iterator[bytes]":
    return (words[start : start + length] for start in range(0, len(words), length))


class Sieve:
    """Adds up the weights of a word's cells, and drops the word once they reach the limit."""

    def __init__(self, weights: "Sequence[int]", length: int, limit: int) -> None:
        self.limit = limit  # it may be lowered between two words
        self.word = bytearray(length)  # the one that has just passed
        self._weights = weights

    def sift(self, words: bytes) -> "Iterator[int]":
        """Yields the weight of each word that passes."""
        read, word, weights, limit = reader(words), self.word, self._weights, self.limit
        letters = len(weights) // len(word)
        while read(word):
            weight = row = 0
            for letter in word:
                weight += weights[row + letter]
                if weight >= limit:
                    break
                row += letters
            else:
                yield weight
                limit = self.limit
