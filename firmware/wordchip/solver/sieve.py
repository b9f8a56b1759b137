"""The quick test that most words fail, so that only a few need a slow one."""

if False:
    from collections.abc import Iterable, Iterator

    from wordchip.solver.candidates import Table


class Sieve:
    """Adds up the weights of a word's letters, and drops the word once they reach the limit."""

    def __init__(self, weights: "Table", limit: int) -> None:
        self.limit = limit  # it may be lowered between two words
        self.weight = 0  # of the word that has just passed
        self._weights = weights

    def sift(self, words: bytearray, starts: "Iterable[int]") -> "Iterator[int]":
        """The starts of the words that pass."""
        rows, limit, size = self._weights, self.limit, len(self._weights)
        # Most words get no further than three letters, and a loop over those takes twice as long.
        first, second, third, head = rows[0], rows[1 % size], rows[2 % size], 3 * (size > 2)
        for at in starts:
            weight = first[words[at]] + second[words[at + 1]] + third[words[at + 2]] if head else 0
            if weight < limit:
                for place in range(head, size):
                    weight += rows[place][words[at + place]]
                    if weight >= limit:
                        break
                else:
                    self.weight = weight
                    yield at
                    limit = self.limit
