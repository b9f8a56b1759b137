"""All that the solver knows of one word: the tries at it, and the answers that still fit them."""

from wordchip import const
from wordchip.rules.clues import ULTRA, Clues
from wordchip.solver.sieve import Sieve

if False:
    from collections.abc import Iterable, Iterator, Sequence

    from wordchip.rules.round import Row
    from wordchip.solver.candidates import Batch, Candidates

SAMPLE = 200  # more would cost time and change little
_HEAVIEST = const(0x7FFF)


class Position:
    """It counts the answers that are added to it, if they fit.

    It keeps them all or, if they are many, a sample that is evenly spread among them.
    """

    def __init__(self, candidates: "Candidates", rows: "list[Row]") -> None:
        self.candidates = candidates
        self.rows = rows
        self.size = candidates.round.size
        self.tries_left = max(1, candidates.round.tries - len(rows))
        self.clues = Clues(self.size)
        for row in rows:
            row.add_to(self.clues)
        self.total = 0
        self.sample = bytearray()
        self._stride = 1
        self._sieve = self._new_sieve() if rows else None
        self._verdicts: dict[int, bool] = {}  # by a word's weight

    def add(self, words: bytearray, starts: "Iterable[int]") -> None:
        sample, size, total, stride = self.sample, self.size, self.total, self._stride
        for at in self.fitting(words, starts):
            if total == SAMPLE * stride:
                stride *= 2
                for to in range(0, SAMPLE // 2 * size, size):
                    sample[to : to + size] = sample[2 * to : 2 * to + size]
                sample[SAMPLE // 2 * size :] = b""
            if not total % stride:
                sample += words[at : at + size]
            total += 1
        self.total, self._stride = total, stride

    def finish(self) -> None:
        """All have been added. If it holds them all, it has no more need to test a batch."""
        if self.total <= SAMPLE:
            self._sieve = None
            self._verdicts.clear()

    def starts(self) -> "Sequence[int]":
        """Of the words in the sample."""
        return range(0, len(self.sample), self.size)

    def word(self, at: int) -> bytes:
        return bytes(self.sample[at : at + self.size])

    def batches(self) -> "Iterator[Batch]":
        """They hold all that fit. If those are many, it drops the sample and gives every answer."""
        if self.total <= SAMPLE:
            return iter([(self.sample, self.starts())])
        self.sample = bytearray()
        return self.candidates.batches()

    def fitting(self, words: bytearray, starts: "Iterable[int]") -> "Iterable[int]":
        return self._sifted(self._sieve, words, starts) if self._sieve else starts

    def could_be(self, word: bytes) -> bool:
        return self.clues.allows(word, ULTRA)

    def _sifted(self, sieve: Sieve, words: bytearray, starts: "Iterable[int]") -> "Iterator[int]":
        verdicts, is_telling = self._verdicts, sieve.limit > 1 or not self.clues.present
        for at in sieve.sift(words, starts):
            if sieve.weight not in verdicts or not is_telling:
                verdicts[sieve.weight] = self.could_be(bytes(words[at : at + self.size]))
            if verdicts[sieve.weight]:
                yield at

    def _new_sieve(self) -> Sieve:
        """It drops a word with a letter where that cannot be.

        The weight of any other word has a digit for each known letter, which counts its copies. So
        words of one weight either all fit or all fail. If those digits are too many, all weigh 0.
        """
        clues, weights = self.clues, self.candidates.table()
        digits, limit = [0] * len(weights[0]), 1
        if (self.size + 1) ** len(clues.present) <= _HEAVIEST:
            for letter in clues.present:
                digits[letter] = limit
                limit *= self.size + 1
        at_most = clues.at_most
        for place, known in enumerate(clues.placed):
            row = weights[place]
            for letter in range(len(row)):
                row[letter] = digits[letter] if known is None and at_most[letter] else limit
            for tried in self.rows:
                if tried.guess:
                    row[tried.guess[place]] = limit
            if known is not None:
                row[known] = digits[known]
        return Sieve(weights, limit)
