"""Writes the container that `wordchip.pack.container` reads."""

import struct
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from wordchip.pack.container import ENTRY, ENTRY_SIZE, HEADER, HEADER_SIZE, MAGIC

USUAL_VERSION = 2
VERSION_WITH_DECK = 3  # a reader that skipped that section would deal other puzzles


class Section(NamedTuple):
    tag: bytes
    key: int
    data: bytes


def join_sections(sections: Sequence[Section], version: int = USUAL_VERSION) -> bytes:
    offset = HEADER_SIZE + ENTRY_SIZE * len(sections)
    table = b""
    for tag, key, data in sections:
        table += struct.pack(ENTRY, tag, key, offset, len(data), crc32(data))
        offset += len(data)
    header = struct.pack(HEADER, MAGIC, version, len(sections), offset, 0)[:-4]
    checksum = struct.pack("<I", crc32(header + table))
    return header + checksum + table + b"".join(section.data for section in sections)
