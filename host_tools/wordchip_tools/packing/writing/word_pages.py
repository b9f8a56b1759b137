"""Writes the sections that `wordchip.pack.dictionary` searches."""

import struct
from collections.abc import Sequence
from os.path import commonprefix

from wordchip.pack.dictionary import (
    COUNTED_LETTERS,
    INDEX_HEADER,
    MAX_PAGE_SIZE,
    PAGE_SUM,
    cell_size,
    index_key,
)

# littlefs reads 128 bytes from a 32-byte boundary, so a 64-byte page always costs one read.
_SMALLEST_PAGE = 64
# Pages double until the index, which a board keeps in RAM, is no larger than this.
_MAX_INDEX_SIZE = 10_000


def index_and_pages(words: Sequence[bytes], letters: int) -> tuple[bytes, bytes]:
    """The INDX and WORD sections for sorted, distinct words of one length."""
    width = cell_size(len(words[0]), letters)
    page_size = _SMALLEST_PAGE
    while True:
        keys, pages = _paginate(words, letters, page_size // width - 1)
        if 4 * len(keys) <= _MAX_INDEX_SIZE or page_size == MAX_PAGE_SIZE:
            break
        page_size *= 2

    padding = 256**width - 1
    cells_in_page = page_size // width
    page_format = struct.Struct(f"<{cells_in_page}{'B' if width == 1 else 'H'}")
    section = bytearray()
    for number, cells in enumerate(pages):
        cells += [padding] * (cells_in_page - 1 - len(cells))
        section += page_format.pack(*cells, (PAGE_SUM - number - sum(cells)) & padding)
    index = struct.pack(INDEX_HEADER, len(words), page_size) + struct.pack(f"<{len(keys)}I", *keys)
    return index, bytes(section)


def _paginate(words: Sequence[bytes], letters: int, room: int) -> tuple[list[int], list[list[int]]]:
    length = len(words[0])
    keys: list[int] = []
    pages: list[list[int]] = []
    previous = b""
    for word in words:
        shared = len(commonprefix([previous, word]))  # noqa: RUF071 (words, not paths)
        if not pages or len(pages[-1]) + length - shared > room:
            keys.append(index_key(word))
            pages.append([])
            shared = 0
        pages[-1] += [(length - 1 - i) * letters + word[i] for i in range(shared, length)]
        previous = word
    return keys, pages


def next_letter_counts(words: Sequence[bytes], letters: int) -> bytes:
    """The NEXT section: a row of counts for the first letter, then one after each first letter."""
    counts = [0] * (letters + 1) * letters
    for word in words:
        counts[word[0]] += 1
        if len(word) >= COUNTED_LETTERS:
            counts[(1 + word[0]) * letters + word[1]] += 1
    return struct.pack(f"<{len(counts)}H", *(min(count, 0xFFFF) for count in counts))
