"""The words that a round can be about, numbered in sorted order."""

import struct

from wordchip.limits import MAX_CELLS, MAX_CLUE, THEME
from wordchip.pack.alphabet import Alphabet
from wordchip.pack.container import Container
from wordchip.rules.answer import BLANK, Answer

if False:
    from collections.abc import Iterator

PADDING = b"\xff"
MAX_TEXT = 4 * (2 * MAX_CELLS + 2 * MAX_CLUE) + 3  # four fields of 4-byte characters


class Answers:
    def __init__(self, container: Container, length: int, alphabet: Alphabet) -> None:
        self._container = container
        self._alphabet = alphabet
        self._length = length
        self.width = MAX_CELLS if length == THEME else length
        self._start, size, _ = container.locate(b"ANSW", length)
        self._count = size // self.width
        self._has_text = length in container.keys(b"TEXT")
        if not self._count:
            raise container.damaged("part.answers")

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> "Iterator[bytes]":
        return map(self._letters, range(self._count))

    def get(self, index: int) -> Answer:
        letters = self._letters(index)
        spelling, shape, emoji, clue = self.text(index)[:4]
        shape = shape or BLANK * len(letters)
        if not letters or shape.count(BLANK) != len(letters) or len(shape) > MAX_CELLS:
            raise self._container.damaged("part.answers")
        return Answer(letters, spelling or self._alphabet.decode(letters), shape, emoji, clue)

    def find(self, letters: bytes) -> Answer | None:
        index = self.index_of(letters)
        return None if index is None else self.get(index)

    def index_of(self, letters: bytes) -> int | None:
        low, high = 0, self._count
        while low < high:
            middle = (low + high) // 2
            if self._letters(middle) < letters:
                low = middle + 1
            else:
                high = middle
        return low if low < self._count and self._letters(low) == letters else None

    def _letters(self, index: int) -> bytes:
        return self.records(index, 1).rstrip(PADDING)

    def records(self, first: int, count: int) -> bytes:
        """Answers end to end, `width` bytes each. Those of a theme are filled up with PADDING."""
        data = self._container.read(self._start + first * self.width, count * self.width)
        letters = data.replace(PADDING, b"\0") if self._length == THEME else data
        if max(letters) >= len(self._alphabet):
            raise self._container.damaged("part.answers")
        return data

    def text(self, index: int) -> list[str]:
        """The six fields of an answer in TEXT. Missing ones are empty."""
        if not self._has_text:
            return [""] * 6
        offset, size, _ = self._container.locate(b"TEXT", self._length)
        start, end = struct.unpack("<II", self._container.read(offset + 4 * index, 8))
        if not start <= end <= min(size, start + MAX_TEXT):
            raise self._container.damaged("part.clues")
        fields = self._container.text_fields(self._container.read(offset + start, end - start))
        return (fields + [""] * 5)[:6]
