"""The words that the solver looks among: a pack's answers of one shape.

Words are passed around as a *batch*: a buffer, and the offsets at which words start in it. Cutting
each word out would allocate, and that costs a board more than the work does. Letters are looked up
in *tables*, which have a row for each place and a number for each letter.
"""

from array import array

from wordchip import const
from wordchip.pack.answers import PADDING

if False:
    from collections.abc import Iterator, Sequence

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

    Batch = tuple[bytearray, Sequence[int]]
    Table = list[array[int]]

_BATCH_BYTES = const(960)  # in one read, and in one slice of work


class Candidates:
    percent = 0  # how far `batches` has come
    _is_checked = False

    def __init__(self, pack: "Pack", round_: "Round") -> None:
        self.pack = pack
        self.round = round_  # for its rules and its shape; the solver never reads an answer
        # A friend may have set a word of a length that the pack has no answers for.
        self.count = len(pack.answers(round_.length)) if round_.length in pack.lengths else 0

    def table(self, kind: str = "h") -> "Table":
        """Of zeros. `kind` is an array's type code."""
        row = array(kind, [0] * len(self.pack.alphabet))
        return [row[:] for _ in range(self.round.size)]

    def batches(self) -> "Iterator[Batch]":
        """Each batch overwrites the one before."""
        if not self.count:
            return
        pack, round_ = self.pack, self.round
        answers, offset = (
            pack.answers(round_.length),
            pack.container.locate(b"ANSW", round_.length)[0],
        )
        width, words = answers.width, bytearray(_BATCH_BYTES)
        for first in range(0, self.count, _BATCH_BYTES // width):
            self.percent = 100 * first // self.count
            size = min(_BATCH_BYTES // width, self.count - first) * width
            pack.container.read_into(offset + first * width, memoryview(words)[:size], size)
            starts: Sequence[int] = range(0, size, width)
            if pack.is_themed:
                starts = []
                for at in range(0, size, width):
                    is_as_long = len(words[at : at + width].rstrip(PADDING)) == round_.size
                    if is_as_long and answers.get(first + at // width).shape == round_.shape:
                        starts.append(at)
            elif not self._is_checked and max(words) >= len(pack.alphabet):
                raise pack.container.damaged("part.answers")
            yield words, starts
        self._is_checked = True
