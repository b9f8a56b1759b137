"""The latest changes to a board's save, in a file so small that writing it needs no erase.

littlefs keeps such a file in its folder's log. Once that log is full, the next write has to wait
for it to be compacted. So the journal has a folder to itself and counts what it adds to the log,
and `rewriting` gives it a new folder before the log is full.
"""

import struct
from binascii import crc32

from wordchip import const

if False:
    from typing import Any

JOURNAL_SIZE = 128  # the most that littlefs keeps in a folder's log
JOURNAL_HEADER = "<IB"  # after the CRC: the `writes` of the save that it follows, and the wear
LINES_START = 9
WEAR_OF_NEW_FOLDER = 4
_LOG_UNIT = const(32)  # bytes
_ADDED_TO_EACH = const(36)  # bytes: tags, a time and checksums
_MOST_WEAR = const(104)  # of a log's 128 units; that leaves room for two more writes


class Journal:
    def __init__(self, file: "Any", wear: int, size: int) -> None:
        self.file = file
        self.wear = wear  # units of the log that are used
        self.size = size  # of what it holds now

    @property
    def is_worn(self) -> bool:
        return self.wear > _MOST_WEAR

    def write(self, writes: int, changes: dict[str, str]) -> bool:
        """False if they do not fit."""
        lines = b""
        for key, value in changes.items():
            if LINES_START + len(lines) + len(value) > JOURNAL_SIZE:
                return False
            lines += key.encode() + b"\t" + value.encode() + b"\n"
        size = LINES_START + len(lines)
        if size > JOURNAL_SIZE:
            return False
        file_size = max(size, self.file.seek(0, 2))  # MicroPython cannot truncate
        self.wear = min(255, self.wear + (file_size + _ADDED_TO_EACH + _LOG_UNIT - 1) // _LOG_UNIT)
        data = struct.pack(JOURNAL_HEADER, writes, self.wear) + lines + bytes(file_size - size)
        # One write, so that Ctrl-C cannot split it. littlefs makes all up to a flush atomic.
        self.file.seek(0)
        self.file.write(struct.pack("<I", crc32(data)) + data)
        self.file.flush()
        self.size = size
        return True
