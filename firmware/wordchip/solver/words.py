"""Words end to end in one buffer, which takes a tenth of a list's heap.

Cutting each word out would allocate, and that costs a board more than the work does. So a word is
known by its *start* in the buffer, and its letters are looked up in *tables*, which have a row for
each place and a number for each letter. The busiest loops spell out the first few places, since a
loop over those would take twice as long.
"""

from wordchip import const

if False:
    from collections.abc import Iterable, Iterator

    Table = list[list[int]]

_SPELT_OUT = const(5)


class Words:
    def __init__(self, room: int, size: int) -> None:
        """`room` is in bytes, and `size` is the letters in a word."""
        self.size = size
        self.buffer = memoryview(bytearray(room))
        # `columns[place][start]` is a letter. Past a short word's end, its first letter stands in.
        self.columns = [self.buffer[place:] for place in range(size)] + [self.buffer] * _SPELT_OUT

    def word(self, start: int) -> bytes:
        return bytes(self.buffer[start : start + self.size])


def padded(table: "Table") -> "Table":
    """With rows of zeros for the spelt-out places that a short word lacks."""
    missing = _SPELT_OUT - len(table)
    return table + [[0] * len(table[0])] * missing if missing > 0 else table


class Sieve:
    """Adds up the weights of a word's letters, and drops the word once they reach the limit."""

    def __init__(self, weights: "Table", limit: int) -> None:
        self.limit = limit  # it may be lowered between two words
        self.weight = 0  # of the word that has just passed
        self._weights = padded(weights)

    def sift(self, words: Words, starts: "Iterable[int]") -> "Iterator[int]":
        """The starts of the words that pass."""
        rows, columns, limit = self._weights, words.columns, self.limit
        row0, row1, row2, row3, row4 = rows[0], rows[1], rows[2], rows[3], rows[4]
        at0, at1, at2, at3, at4 = columns[0], columns[1], columns[2], columns[3], columns[4]
        for start in starts:
            weight = row0[at0[start]] + row1[at1[start]] + row2[at2[start]]
            if weight < limit:
                weight += row3[at3[start]] + row4[at4[start]]
                if weight < limit:
                    for place in range(_SPELT_OUT, len(rows)):
                        weight += rows[place][columns[place][start]]
                    if weight < limit:
                        self.weight = weight
                        yield start
                        limit = self.limit
