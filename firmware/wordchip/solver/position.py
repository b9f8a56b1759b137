"""All that the solver knows of one word: the tries at it, and the answers that still fit them."""

from wordchip import const
from wordchip.rules.clues import ULTRA, Clues
from wordchip.solver.candidates import Candidates, Sieve

if False:
    from collections.abc import Iterable, Iterator, Sequence

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round, Row
    from wordchip.solver.candidates import Batch

_SAMPLE = const(200)  # more would cost time and change little
_HEAVIEST = const(0xFFFFFF)


def candidates_for(pack: "Pack", round_: "Round") -> Candidates:
    return Candidates(pack, round_.length, round_.shape, round_.size)


class Position:
    """It counts the answers that are added to it, if they fit.

    It keeps them all or, if they are many, a sample that is evenly spread among them.
    """

    def __init__(self, candidates: Candidates, rows: "list[Row]", most: int) -> None:
        """`most` answers may be added."""
        self.candidates = candidates
        self.rows = rows
        self.clues = Clues(candidates.size)
        for row in rows:
            row.add_to(self.clues)
        self.total = 0
        self.sample = bytearray(min(most, _SAMPLE) * candidates.size)
        self._stride = 1
        self._sieve = _sieve_for(self.clues, candidates.table()) if rows else None
        self._verdicts: dict[int, bool] = {}  # by a word's weight

    def add(self, words: bytearray, starts: "Iterable[int]") -> None:
        sample, size, total, stride = self.sample, self.candidates.size, self.total, self._stride
        for at in self.fitting(words, starts):
            if total == _SAMPLE * stride:
                stride *= 2
                for to in range(_SAMPLE // 2 * size):
                    sample[to] = sample[2 * to - to % size]
            if not total % stride:
                to = total // stride * size
                for place in range(size):
                    sample[to + place] = words[at + place]
            total += 1
        self.total, self._stride = total, stride

    def starts(self) -> "Sequence[int]":
        """Of the words in the sample."""
        size = self.candidates.size
        return range(0, -(-self.total // self._stride) * size, size)

    def word(self, at: int) -> bytes:
        return bytes(self.sample[at : at + self.candidates.size])

    def batches(self) -> "Iterator[Batch]":
        """All that fit. They are found in the pack again if only a sample was kept."""
        if self._stride == 1:
            yield self.sample, self.starts()
            return
        for words, starts in self.candidates.batches():
            yield words, list(self.fitting(words, starts)) if self._sieve else starts

    def fitting(self, words: bytearray, starts: "Iterable[int]") -> "Iterable[int]":
        return self._sifted(self._sieve, words, starts) if self._sieve else starts

    def could_be(self, word: bytes) -> bool:
        return self.clues.allows(word, ULTRA)

    def _sifted(self, sieve: Sieve, words: bytearray, starts: "Iterable[int]") -> "Iterator[int]":
        verdicts, is_telling = self._verdicts, sieve.limit > 1 or not self.clues.present
        for at in sieve.sift(words, starts):
            if sieve.weight not in verdicts or not is_telling:
                verdicts[sieve.weight] = self.could_be(bytes(words[at : at + self.candidates.size]))
            if verdicts[sieve.weight]:
                yield at


def _sieve_for(clues: Clues, weights: list[list[int]]) -> Sieve:
    """It drops a word with a letter where that cannot be.

    The weight of any other word has a digit for each known letter, which counts its copies. So
    words of one weight either all fit or all fail. If those digits are too many, all weigh 0.
    """
    base, digits, limit = len(weights) + 1, [0] * len(weights[0]), 1
    if base ** len(clues.present) <= _HEAVIEST:
        for letter in clues.present:
            digits[letter] = limit
            limit *= base
    for place, row in enumerate(weights):
        for letter in range(len(row)):
            row[letter] = digits[letter] if clues.can_stand(place, letter) else limit
    return Sieve(weights, limit)
