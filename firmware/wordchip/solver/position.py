"""All that the solver knows of one word: the tries at it, and the answers that still fit them."""

from wordchip import const
from wordchip.rules.clues import ULTRA, Clues
from wordchip.solver.candidates import Candidates
from wordchip.solver.words import Sieve, Words

if False:
    from collections.abc import Iterable, Iterator, Sequence

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round, Row
    from wordchip.solver.candidates import Batch

SAMPLE = 200  # more would cost time and change little
_HEAVIEST = const(0xFFFFFF)


def candidates_for(pack: "Pack", round_: "Round") -> Candidates:
    return Candidates(pack, round_.length, round_.shape, round_.size)


class Position:
    """It counts the answers that are added to it, if they fit.

    It keeps them all or, if they are many, a sample that is evenly spread among them.
    """

    def __init__(
        self, candidates: Candidates, rows: "list[Row]", former: "Position | None" = None
    ) -> None:
        """`former` has one row less. This takes over its room, and is filled from its `batches`."""
        size = candidates.size
        self.candidates = candidates
        self.rows = rows
        room = min(candidates.count, SAMPLE) * size
        self.sample: Words = former.sample if former else Words(room, size)
        if former and former.total <= SAMPLE:  # so it will not need its clues again
            self.clues: Clues = former.clues
            rows[-1].add_to(self.clues)
        else:
            self.clues = Clues(size)
            for row in rows:
                row.add_to(self.clues)
        self.total = 0
        self._stride = 1
        self._sieve = _sieve_for(self.clues, rows, len(candidates.pack.alphabet)) if rows else None
        self._verdicts: dict[int, bool] = {}  # by a word's weight

    def add(self, words: Words, starts: "Iterable[int]") -> None:
        sample, size, total, stride = self.sample.buffer, words.size, self.total, self._stride
        for at in self.fitting(words, starts):
            if total == SAMPLE * stride:
                stride *= 2
                for to in range(0, SAMPLE // 2 * size, size):
                    sample[to : to + size] = sample[2 * to : 2 * to + size]
            if not total % stride:
                to = total // stride * size
                sample[to : to + size] = words.buffer[at : at + size]
            total += 1
        self.total, self._stride = total, stride

    def starts(self) -> "Sequence[int]":
        """Of the words in the sample."""
        size = self.candidates.size
        return range(0, -(-self.total // self._stride) * size, size)

    def batches(self) -> "Iterator[Batch]":
        """All that fit. They are found in the pack again if only a sample was kept."""
        if self.total <= SAMPLE:
            yield self.sample, self.starts()
            return
        kept: list[int] = []
        for words, starts in self.candidates.batches():
            if self._sieve:
                del kept[:]
                kept.extend(self.fitting(words, starts))
            yield words, kept if self._sieve else starts

    def fitting(self, words: Words, starts: "Iterable[int]") -> "Iterable[int]":
        return self._sifted(self._sieve, words, starts) if self._sieve else starts

    def could_be(self, word: bytes) -> bool:
        return self.clues.allows(word, ULTRA)

    def _sifted(self, sieve: Sieve, words: Words, starts: "Iterable[int]") -> "Iterator[int]":
        verdicts, is_telling = self._verdicts, sieve.limit > 1 or not self.clues.present
        for at in sieve.sift(words, starts):
            if sieve.weight not in verdicts or not is_telling:
                verdicts[sieve.weight] = self.could_be(words.word(at))
            if verdicts[sieve.weight]:
                yield at


def _sieve_for(clues: Clues, rows: "list[Row]", letters: int) -> Sieve:
    """It drops a word with a letter where that cannot be.

    The weight of any other word has a digit for each known letter, which counts its copies. So
    words of one weight either all fit or all fail. If those digits are too many, all weigh 0.
    """
    base, digits, limit = len(clues.placed) + 1, [0] * letters, 1
    if base ** len(clues.present) <= _HEAVIEST:
        for letter in clues.present:
            digits[letter] = limit
            limit *= base
    for letter in range(letters):
        if not clues.at_most[letter]:
            digits[letter] = limit
    weights = []
    for place, known in enumerate(clues.placed):
        if known is None:
            weights.append(digits[:])
            for row in rows:
                if row.guess:
                    weights[place][row.guess[place]] = limit
        else:
            weights.append([limit] * letters)
            weights[place][known] = digits[known]
    return Sieve(weights, limit)
