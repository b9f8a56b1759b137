"""The answers that still fit the marks."""

from wordchip import const
from wordchip.solver.position import Position

if False:
    from collections.abc import Generator, Iterator

_SAMPLE = const(250)  # more would cost time and change little


class Words:
    """Words end to end in one buffer, which takes a tenth of a list's heap."""

    def __init__(self, letters: int, capacity: int) -> None:
        self.size = 0
        self.letters = letters
        self._buffer = memoryview(bytearray(letters * capacity))

    def __getitem__(self, index: int) -> bytes:
        return bytes(self._buffer[index * self.letters : (index + 1) * self.letters])

    def __iter__(self) -> "Iterator[bytes]":
        return (self[index] for index in range(self.size))

    def all_letters(self) -> memoryview:
        return self._buffer[: self.size * self.letters]

    def put(self, index: int, word: bytes) -> None:
        self._buffer[index * self.letters : (index + 1) * self.letters] = word
        if index >= self.size:
            self.size = index + 1


class Sample(Words):
    """The remaining answers or, if they are many, some that are evenly spread among them."""

    def __init__(self, letters: int) -> None:
        super().__init__(letters, _SAMPLE)
        self.total = 0
        self._stride = 1

    def add(self, word: bytes) -> None:
        if self.total % self._stride == 0:
            if self.size == _SAMPLE:
                for index in range(_SAMPLE // 2):
                    self.put(index, self[2 * index])
                self.size //= 2
                self._stride *= 2
            self.put(self.size, word)
        self.total += 1


def remaining(position: Position) -> "Generator[int, None, Sample]":
    """Yields 0 to 25 as it goes."""
    size, letters = position.letters, len(position.pack.alphabet)
    sample = Sample(size)
    clues = position.clues
    # Most words fail on one letter, which a table finds before the word is even cut out.
    can_stand = bytes(
        clues.can_stand(cell // letters, cell % letters) for cell in range(size * letters)
    )
    places_settle_it = not (clues.elsewhere() or any(x is not None for x in clues.placed))
    for done, batch in enumerate(position.batches()):
        for end in range(size, len(batch) + 1, size):
            at, row = end - size, 0
            while at < end and can_stand[row + batch[at]]:
                at += 1
                row += letters
            if at == end:
                word = batch[end - size : end]
                if places_settle_it or position.could_be(word):
                    sample.add(word)
        yield 25 * done // position.batch_count
    return sample
