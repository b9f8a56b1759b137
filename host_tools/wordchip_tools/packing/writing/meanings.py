"""Writes the MEAN section that `wordchip.pack.meanings` reads, and moves it to its own file."""

import io
import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from wordchip.pack.alphabet import ENTRY_MARK, LETTERS_MARK
from wordchip.pack.container import Container
from wordchip.pack.meanings import MEANINGS, PAIRS_SIZE, bucket_of
from wordchip_tools.packing.writing.sections import Section, join_sections

_MEANINGS_IN_BUCKET = 2  # on average; a lookup reads its whole bucket
_SURVEYED = 20_000  # meanings, to find the commonest pairs of bytes


def meanings_section(meanings: Mapping[bytes, str]) -> Section:
    """`meanings` go by their answers' letters."""
    words = sorted(meanings)
    pairs, texts = _pair_encoded([meanings[word].encode() for word in words])
    buckets = [b""] * (len(words) // _MEANINGS_IN_BUCKET + 1)
    for word, text in zip(words, texts, strict=True):
        buckets[bucket_of(word, len(buckets))] += ENTRY_MARK + word + LETTERS_MARK + text
    offsets = accumulate(map(len, buckets), initial=PAIRS_SIZE + 4 * (len(buckets) + 1))
    table = struct.pack(f"<{len(buckets) + 1}I", *offsets)
    return Section(MEANINGS, len(buckets), pairs + table + b"".join(buckets))


def split_meanings(pack: bytes) -> tuple[bytes, bytes]:
    """The pack without its meanings, and a file of them, which is empty if it has none.

    `meaning_of` looks for that file under the pack's path with MEANINGS_SUFFIX added.
    """
    container = Container("the pack", io.BytesIO(pack))
    sections = [
        Section(tag, key, pack[offset : offset + size])
        for tag, key, offset, size, _ in container.sections()
    ]
    moved = [section for section in sections if section.tag == MEANINGS and section.key]
    if not moved:
        return pack, b""
    kept = [Section(MEANINGS, 0, b"") if each in moved else each for each in sections]
    return join_sections(kept, container.version), join_sections(moved)


def _pair_encoded(texts: Sequence[bytes]) -> tuple[bytes, list[bytes]]:
    """Give each byte that the texts do not use to the commonest pair of bytes at that point.

    It halves English, and a board can decode one text without the others.
    """
    everything = b"\0".join(texts)
    sample = b"\0".join(texts[:: len(texts) // _SURVEYED + 1])
    pairs = bytearray(PAIRS_SIZE)
    for code in sorted(set(range(1, LETTERS_MARK[0])) - set(everything)):
        values = np.frombuffer(sample, np.uint8).astype(np.intp)
        counts = np.bincount(values[:-1] << 8 | values[1:], minlength=1 << 16).reshape(256, 256)
        counts[0, :] = counts[:, 0] = 0  # no pair spans two texts
        if counts.max() < 2:
            break
        pair = int(counts.argmax()).to_bytes(2, "big")
        pairs[2 * code : 2 * code + 2] = pair
        sample = sample.replace(pair, bytes([code]))
        everything = everything.replace(pair, bytes([code]))
    return bytes(pairs), everything.split(b"\0")
