"""The files of a save's folder, and how one is replaced whole or not at all."""

import os
from binascii import crc32

from wordchip import const
from wordchip.saving.store import FILE_NAME
from wordchip.saving.table import HEADER, Damaged, Table

if False:
    from collections.abc import Iterator

MAIN = "/" + FILE_NAME
RECENT = "/recent"
JOURNAL_FOLDER = "/latest"
JOURNAL = JOURNAL_FOLDER + "/journal"
DRAFT = ".tmp"  # added to the name of the file that it will replace
CHUNK = 512
_CHUNKS_IN_SLICE = const(8)  # a block of flash


def exists(path: str) -> bool:
    """By trying, since the ports disagree on the number of the error for a missing file."""
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def remove(path: str) -> None:
    if exists(path):
        os.remove(path)


def replace(draft: str, path: str) -> None:
    # On Windows, only `replace` may rename over a file. MicroPython has only `rename`.
    getattr(os, "replace", os.rename)(draft, path)


def set_aside(path: str) -> str:
    """Move a file to a name that is free, and return that name."""
    number = 1
    while exists(f"{path}.{number}"):
        number += 1
    os.rename(path, f"{path}.{number}")
    return f"{path}.{number}"


class Draft:
    """A table that is being written. Close it whatever happens."""

    def __init__(self, path: str) -> None:
        self._file = open(path + DRAFT, "wb")
        self._checksum = 0
        self.write(HEADER)

    def write(self, data: bytes) -> None:
        self._file.write(data)
        self._checksum = crc32(data, self._checksum)

    def finish(self) -> None:
        self._file.write(b"end %08x\n" % self._checksum)
        self._file.flush()
        if hasattr(os, "fsync"):  # on a computer, a rename could otherwise reach the disk first
            os.fsync(self._file.fileno())
        self.close()

    def close(self) -> None:
        self._file.close()


class Reader:
    """Goes through a table from its start to its end, and checks it on the way."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._at = len(HEADER)
        self._checksum = crc32(HEADER)

    def read_to(self, end: int, draft: Draft | None) -> "Iterator[None]":
        """Copy to `draft`, if there is one. It yields between slices."""
        file = self._table.file
        while self._at < end:
            file.seek(self._at)
            data = file.read(min(CHUNK - self._at % CHUNK, end - self._at))
            if not data:
                raise Damaged
            self._at += len(data)
            self._checksum = crc32(data, self._checksum)
            if draft:
                draft.write(data)
            if self._at % (_CHUNKS_IN_SLICE * CHUNK) == 0:
                yield

    def finish(self, draft: Draft | None) -> "Iterator[None]":
        """Read the rest. Raises Damaged."""
        table = self._table
        yield from self.read_to(table.end, draft)
        table.file.seek(self._at)
        if table.file.read(CHUNK) != b"end %08x\n" % self._checksum:
            raise Damaged


def is_whole(table: Table) -> bool:
    """Whether all that follows its first line is as it was written."""
    try:
        for _ in Reader(table).finish(None):
            pass
    except (Damaged, OSError):
        return False
    return True
