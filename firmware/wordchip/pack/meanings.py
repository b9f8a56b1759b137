"""What an answer means. It is loaded when a round ends; docs/pack-format.md describes MEAN."""

import struct
from binascii import crc32

from wordchip import const
from wordchip.pack.alphabet import ENTRY_MARK, LETTERS_MARK
from wordchip.pack.container import Container, PackError

if False:
    from wordchip.pack.reader import Pack

MEANINGS = b"MEAN"
MEANINGS_SUFFIX = ".meanings"  # added to a pack's path, for the file that its meanings moved to
MAX_MEANING = 120  # characters
PAIRS_SIZE = 512
_MAX_BUCKET = const(8192)


def meaning_of(pack: "Pack", letters: bytes) -> str:
    """The meaning of an answer, or "". A meaning that cannot be read never stops the game."""
    container = pack.container
    try:
        for buckets in container.keys(MEANINGS):
            if buckets:
                return _look_up(container, buckets, letters)
            container = Container(container.path + MEANINGS_SUFFIX)
            try:
                return _look_up(container, max(container.keys(MEANINGS) + [1]), letters)
            finally:
                container.close()
    except PackError:
        pass
    return ""


def bucket_of(letters: bytes, buckets: int) -> int:
    return int(crc32(letters)) % buckets


def _look_up(container: Container, buckets: int, letters: bytes) -> str:
    offset = container.locate(MEANINGS, buckets)[0]
    bounds = container.read(offset + PAIRS_SIZE + 4 * bucket_of(letters, buckets), 8)
    start, end = struct.unpack("<II", bounds)
    if not 0 < end - start <= _MAX_BUCKET:
        return ""
    bucket = container.read(offset + start, end - start) + ENTRY_MARK
    key = ENTRY_MARK + letters + LETTERS_MARK
    at = bucket.find(key)
    if at < 0:
        return ""
    at += len(key)
    codes = bucket[at : bucket.find(ENTRY_MARK, at)]
    return container.text_fields(_expanded(codes, container.read(offset, PAIRS_SIZE)))[0]


def _expanded(codes: bytes, pairs: bytes) -> bytes:
    """Undo byte pair encoding. A code stands for two others, or for itself if its first is 0."""
    text = bytearray()
    waiting = []
    for code in codes:
        waiting.append(code)
        while waiting:
            if len(text) + len(waiting) > 4 * MAX_MEANING:
                return b""  # only a damaged table gives so much
            code = waiting.pop()
            if pairs[2 * code]:
                waiting.append(pairs[2 * code + 1])
                waiting.append(pairs[2 * code])
            else:
                text.append(code)
    return bytes(text)
