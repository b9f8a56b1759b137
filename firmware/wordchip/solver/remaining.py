"""The answers that still fit the marks."""

import io

from wordchip import const
from wordchip.solver.position import Position
from wordchip.solver.words import Sieve, each_word, reader, zeros

if False:
    from collections.abc import Generator, Iterator

_SAMPLE = const(200)  # more would cost time and change little
_HEAVIEST = const(0xFFFF)


class Remaining:
    """Keeps all that fit or, if they are many, a sample that is evenly spread among them."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.total = 0
        self.sample = b""
        self._stride = 1
        self._sieve = _sieve_for(position)
        self._verdicts: dict[int, bool] = {}  # by a word's weight

    def add(self, candidates: bytes) -> None:
        """Count those that fit."""
        length = self.position.letters
        words = self.fitting(candidates)
        before, self.total = self.total, self.total + len(words) // length
        while self.total > _SAMPLE * self._stride:
            self.sample = _every(2, self.sample, length, 0)
            self._stride *= 2
        self.sample += _every(self._stride, words, length, -before % self._stride)

    def few(self) -> list[bytes]:
        return list(each_word(self.sample, self.position.letters))

    def batches(self) -> "Iterator[bytes]":
        """All of them. They are found in the pack again if only a sample was kept."""
        if self._stride == 1:
            return iter((self.sample,))
        return map(self.fitting, self.position.batches())

    def fitting(self, candidates: bytes) -> bytes:
        if not self.position.has_clues:
            return candidates
        kept, verdicts, word = io.BytesIO(), self._verdicts, self._sieve.word
        is_telling = self._sieve.limit > 1 or not self.position.clues.present
        for weight in self._sieve.sift(candidates):
            if weight not in verdicts or not is_telling:
                verdicts[weight] = self.position.could_be(bytes(word))
            if verdicts[weight]:
                kept.write(word)
        words: bytes = kept.getvalue()
        return words


def remaining(position: Position) -> "Generator[int, None, Remaining]":
    """Yields 0 to 25 as it goes."""
    left = Remaining(position)
    for done, batch in enumerate(position.batches()):
        left.add(batch)
        yield 25 * done // position.batch_count
    return left


def _sieve_for(position: Position) -> Sieve:
    """It drops a word with a letter where that cannot be.

    The weight of any other word has a digit for each known letter, which counts its copies. So
    words of one weight either all fit or all fail. If those digits are too many, all weigh 0.
    """
    clues, length, letters = position.clues, position.letters, len(position.pack.alphabet)
    digits = [0] * letters
    limit = 1
    if (length + 1) ** len(clues.present) <= _HEAVIEST:
        for letter in clues.present:
            digits[letter] = limit
            limit *= length + 1
    weights = zeros("H", length * letters)
    for place in range(length):
        for letter in range(letters):
            fits = clues.can_stand(place, letter)
            weights[place * letters + letter] = digits[letter] if fits else limit
    return Sieve(weights, length, limit)


def _every(stride: int, words: bytes, length: int, first: int) -> bytes:
    if stride == 1:
        return words
    read, word, kept = reader(words), bytearray(length), io.BytesIO()
    for index in range(len(words) // length):
        read(word)
        if index % stride == first:
            kept.write(word)
    sample: bytes = kept.getvalue()
    return sample
