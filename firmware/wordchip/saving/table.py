"""One file of a save: lines in sorted order, which are looked up where they lie."""

from binascii import crc32

from wordchip import const

HEADER = b"wordchip save 3\n"
TRAILER_SIZE = 13  # "end ", a CRC and a line break
SEAL_SIZE = 6  # a tab, four digits and a line break
_READ_ON = const(200)  # bytes; within so few, a seek would cost more than it saves


class Damaged(Exception):
    """A line does not match its checksum."""


def seal_of(entry: "bytes | memoryview") -> bytes:
    """What ends the line of a key, a tab and a value."""
    return b"\t%04x\n" % (crc32(entry) & 0xFFFF)


class Table:
    def __init__(self, path: str) -> None:
        self.path = path
        self.file = open(path, "rb")
        self.end: int = self.file.seek(0, 2) - TRAILER_SIZE
        # Where the last search ended. Keys that are asked for in order need no new search.
        self._last_key = b""
        self._last_end = len(HEADER)

    def line_at(self, offset: int) -> bytes:
        self.file.seek(offset)
        line: bytes = self.file.readline()
        if not line.endswith(seal_of(memoryview(line)[:-SEAL_SIZE])):
            raise Damaged
        return line

    def find(self, key: bytes) -> tuple[int, bytes]:
        """Where the line of a key starts, or would start, and that line. `key` ends in its tab."""
        low = at = self._last_end if key > self._last_key else len(HEADER)
        high, found = self.end, b""
        while low < high:
            line = self.line_at(at)
            if line.startswith(key):
                low, found = at, line
                break
            if line < key:
                low = at + len(line)
            else:
                high = at
            at = low
            if high - low > _READ_ON:
                middle = self.file.seek((low + high) // 2)
                middle += len(self.file.readline())
                at = middle if middle < high else low
        self._last_key, self._last_end = key, low + len(found)
        return low, found
