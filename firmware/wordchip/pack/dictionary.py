"""The guessable words of one length: a binary search in RAM, then one page from flash.

A page is a run of sorted words, each without the letters that it shares with the word before.
Every letter is one cell, `letters after it in the word * alphabet size + letter`, so a search
steps over everything that is not its next letter with a single comparison.
"""

import struct
from array import array
from binascii import crc32

from wordchip.pack.container import Container

if False:
    from collections.abc import Iterator, Sequence

INDEX_HEADER = "<II"  # words, bytes in a page
INDEX_HEADER_SIZE = 8
KEY_LETTERS = 5  # at 6 bits each, the most that a 32-bit board holds without allocating
COUNTED_LETTERS = 2  # the choices for this many first letters are stored ready-counted
PAGE_SUM = 0x5A  # of a page's cells and its number, so that neither zeros nor erased flash pass
MAX_PAGE_SIZE = 4096


def cell_size(length: int, letters: int) -> int:
    return 1 if length * letters < 256 else 2


def index_key(word: bytes) -> int:
    """The first letters of a word as a number that sorts as they do."""
    if len(word) >= KEY_LETTERS:  # spelled out because a loop costs a tenth of a lookup
        return word[0] << 24 | word[1] << 18 | word[2] << 12 | word[3] << 6 | word[4]
    key = 0
    for letter in word:
        key = key << 6 | letter
    return key


class Dictionary:
    def __init__(
        self, container: Container, length: int, letters: int, room: "Sequence[int]" = ()
    ) -> None:
        """The index is read into `room`, an array of type I, if it fits there."""
        self.length = length
        self.container = container
        self._letters = letters
        self._start, size, _ = container.locate(b"WORD", length)

        offset, index_size, checksum = container.locate(b"INDX", length)
        header = container.read(offset, INDEX_HEADER_SIZE)
        count, page_size = struct.unpack(INDEX_HEADER, header)
        pages = (index_size - INDEX_HEADER_SIZE) // 4
        if pages < 1 or not 64 <= page_size <= MAX_PAGE_SIZE or pages * page_size != size:
            raise container.damaged("part.index")
        self._keys = memoryview(room if pages <= len(room) else array("I", range(pages)))[:pages]  # type: ignore[arg-type]
        container.read_into(offset + INDEX_HEADER_SIZE, self._keys, pages * 4)
        if crc32(self._keys, crc32(header)) != checksum:
            raise container.damaged("part.index")

        self._counts_start = container.locate(b"NEXT", length)[0]
        self._count: int = count
        self._page_size: int = page_size
        wide = cell_size(length, letters) == 2
        self._padding = 0xFFFF if wide else 0xFF
        self._page = array("H" if wide else "B", bytearray(page_size))
        self._cells = memoryview(self._page)[:-1]  # the last cell only makes up the sum
        self._loaded = -1

    def __len__(self) -> int:
        return self._count

    def __contains__(self, word: bytes) -> bool:
        """The hot path: it allocates nothing, and works from locals."""
        if len(word) != self.length:
            return False
        self._load(self._page_of(word))
        step = self._letters
        level = (self.length - 1) * step
        wanted = level + word[0]
        position = 0
        for cell in self._cells:
            if cell >= wanted:
                if cell != wanted:
                    return False
                if not level:
                    return True
                level -= step
                position += 1
                wanted = level + word[position]
        return False

    def __iter__(self) -> "Iterator[bytes]":
        word = bytearray(self.length)
        letters = self._letters
        last = self.length - 1
        for page in range(len(self._keys)):
            self._load(page)
            # A copy, since the caller may look a word up between two of ours.
            for cell in self._page[:-1]:
                after = cell // letters
                if after > last or cell == self._padding:
                    break
                word[last - after] = cell % letters
                if not after:
                    yield bytes(word)

    def next_letters(self, prefix: bytes) -> "Sequence[int]":
        """For each letter of the alphabet, how many words go on from `prefix` with it."""
        if len(prefix) < COUNTED_LETTERS:
            row_size = 2 * self._letters
            row = 1 + prefix[0] if prefix else 0
            data = self.container.read(self._counts_start + row * row_size, row_size)
            return array("H", data)
        counts = [0] * self._letters
        page = self._page_of(prefix + bytes(self.length - len(prefix)))
        while page < len(self._keys):
            self._load(page)
            if not self._count_in_page(prefix, counts):
                break
            page += 1
        return counts

    def _count_in_page(self, prefix: bytes, counts: list[int]) -> bool:
        """Add to `counts` with no word being built. False once the words are past `prefix`."""
        step = self._letters
        level = (self.length - 1) * step  # the least cell of the letter after those matched
        padding, cells, following = self._padding, iter(self._cells), 0
        for letter in prefix:
            wanted = level + letter
            for cell in cells:
                if cell >= wanted:
                    break
            else:
                return True
            if cell != wanted:
                return cell == padding
            level -= step
        past = level + step
        for cell in cells:
            if cell >= level:
                if cell >= past:
                    return cell == padding
                following = cell - level
            if cell < step:  # a word ends
                counts[following] += 1
        return True

    def _page_of(self, word: bytes) -> int:
        """The last page whose first word does not sort after `word`."""
        keys = self._keys
        key = index_key(word)
        low = 0
        high = len(keys)
        while high - low > 1:
            middle = (low + high) >> 1
            if keys[middle] < key:
                low = middle
            elif keys[middle] > key or self._starts_after(middle, word):
                high = middle
            else:
                low = middle
        return low

    def _starts_after(self, page: int, word: bytes) -> bool:
        """Break a tie between keys, from the page's first word."""
        for position in range(KEY_LETTERS, self.length):
            self._load(page)
            letter = self._page[position] % self._letters
            if letter != word[position]:
                return letter > word[position]
        return False

    def _load(self, page: int) -> None:
        if page != self._loaded:
            self._loaded = -1
            size = self._page_size
            self.container.read_into(self._start + page * size, self._page, size)
            if (sum(self._page) + page) & self._padding != PAGE_SUM:
                raise self.container.damaged("part.page", page=page, length=self.length)
            self._loaded = page


class OneDictionary:
    """Holds the dictionary that was asked for last. A small heap has no room for two indexes."""

    def __init__(self, reserved_pages: int = 0) -> None:
        """Room that is reserved at the start cannot be cut up by later allocations."""
        self._room = array("I", range(reserved_pages))
        self._held: Dictionary | None = None

    def of(self, container: Container, length: int, letters: int) -> Dictionary:
        held = self._held
        if held is None or held.container is not container or held.length != length:
            held = self._held = None
            held = self._held = Dictionary(container, length, letters, self._room)
        return held
