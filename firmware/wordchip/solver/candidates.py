"""The words that the solver looks among: a pack's answers of one shape."""

from wordchip import const
from wordchip.pack.answers import PADDING
from wordchip.solver.words import Words

if False:
    from collections.abc import Iterator, Sequence

    from wordchip.pack.reader import Pack
    from wordchip.solver.words import Table

    Batch = tuple[Words, Sequence[int]]  # with the starts of those that count

_BATCH_BYTES = const(1024)  # in one read, and in one slice of work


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
        self._words = Words(_BATCH_BYTES, size)
        self._is_checked = False

    def table(self) -> "Table":
        return [[0] * len(self.pack.alphabet) for _ in range(self.size)]

    def batches(self) -> "Iterator[Batch]":
        """Each batch overwrites the one before."""
        if not self.count:
            return
        pack, answers = self.pack, self.pack.answers(self.length)
        offset, width = pack.container.locate(b"ANSW", self.length)[0], answers.width
        each = _BATCH_BYTES // width
        for first in range(0, self.count, each):
            self.percent = 100 * first // self.count
            size = min(each, self.count - first) * width
            read = self._words.buffer[:size]
            pack.container.read_into(offset + first * width, read, size)
            starts: Sequence[int] = range(0, size, width)
            if pack.is_themed:
                starts = []
                for at in range(0, size, width):
                    is_as_long = len(bytes(read[at : at + width]).rstrip(PADDING)) == self.size
                    if is_as_long and answers.get(first + at // width).shape == self._shape:
                        starts.append(at)
            elif not self._is_checked and max(read) >= len(pack.alphabet):
                raise pack.container.damaged("part.answers")
            yield self._words, starts
        self._is_checked = True
