"""The save file: named lines of text, replaced whole or not at all."""

import errno
import os
from binascii import crc32

from wordchip import const

if False:
    from collections.abc import Callable, Iterator

FILE_NAME = "wordchip.sav"
VERSION = 1
_SIGNATURE = const(b"wordchip save ")
_MAX_LINE = const(4096)
_NO_SPACE = const(28)  # ENOSPC, which MicroPython's errno leaves out

# Renaming over a file is atomic on littlefs and POSIX; on Windows only `replace` allows it.
_replace = getattr(os, "replace", os.rename)


class _NewerFormat(Exception):
    pass


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _last_line(checksum: int) -> bytes:
    return f"end {checksum:08x}\n".encode()


class Store:
    """Trouble is never raised: it goes to `warn`, since play has to go on."""

    def __init__(self, path: str, warn: "Callable[[str], None]") -> None:
        self._path = path
        self._warn = warn
        # As in the file, each after a newline. A dict would take three times the heap.
        self._lines = bytearray(b"\n")
        self._changed = False
        self._may_write = True
        self._failing = False

    def get(self, key: str) -> str:
        start, end = self._span(key)
        return self._lines[start : end - 1].decode().partition("\t")[2]

    def keys(self, prefix: str) -> "Iterator[str]":
        """Last to first, so that each can be removed as it comes."""
        start = len(self._lines)
        while (start := self._lines.rfind(f"\n{prefix}".encode(), 0, start)) >= 0:
            yield self._lines[start + 1 : self._lines.find(b"\t", start)].decode()

    def put(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        if value != self.get(key):
            start, end = self._span(key)
            self._lines[start:end] = f"{key}\t{value}\n".encode() if value else b""
            self._changed = True

    def load(self, check: "Callable[[str, str], None]") -> None:
        """Read the file. `check` raises ValueError for a key whose value makes no sense."""
        try:
            self._lines = self._read(check)
        except _NewerFormat:
            self._set_aside("is from a newer wordchip")
        except ValueError:
            self._set_aside("is damaged")
        except OSError as error:
            if error.errno != errno.ENOENT:
                self._set_aside("cannot be read")

    def commit(self) -> None:
        if not (self._changed and self._may_write):
            return
        # Writing in place would commit half a file when Ctrl-C closes it.
        draft = self._path + ".tmp"
        try:
            self._write(draft)
            _replace(draft, self._path)
            self._changed = self._failing = False
        except OSError as error:
            if not self._failing:
                cause = "the storage is full" if error.errno == _NO_SPACE else str(error)
                self._warn(f"Cannot save ({cause}). Play goes on, but will not be kept.")
            self._failing = True
            try:
                os.remove(draft)
            except OSError:
                pass  # it was never created

    def _span(self, key: str) -> tuple[int, int]:
        """Where a key's line starts and ends, or where a new one goes."""
        start = self._lines.find(f"\n{key}\t".encode()) + 1
        if not start:
            return len(self._lines), len(self._lines)
        return start, self._lines.find(b"\n", start) + 1

    def _read(self, check: "Callable[[str, str], None]") -> bytearray:
        lines = bytearray(b"\n")
        with open(self._path, "rb") as file:
            line = file.readline(_MAX_LINE)
            if not line.startswith(_SIGNATURE):
                raise ValueError("no signature")
            if int(line[len(_SIGNATURE) :].decode()) > VERSION:
                raise _NewerFormat
            checksum = 0
            while True:
                checksum = crc32(line, checksum)
                line = file.readline(_MAX_LINE)
                if line == _last_line(checksum) and not file.read(1):
                    return lines
                key, value = line[:-1].decode().split("\t")
                check(key, value)
                lines += line

    def _write(self, path: str) -> None:
        signature = _SIGNATURE + str(VERSION).encode()
        with open(path, "wb") as file:
            file.write(signature)
            file.write(self._lines)
            file.write(_last_line(crc32(self._lines, crc32(signature))))

    def _set_aside(self, problem: str) -> None:
        number = 1
        while _exists(f"{self._path}.{number}"):
            number += 1
        try:
            os.rename(self._path, f"{self._path}.{number}")
            outcome = f"It is kept as {self._path}.{number}, and a new save begins."
        except OSError:
            self._may_write = False
            outcome = "It is left as it is, so this game will not be saved."
        self._warn(f"The save {self._path} {problem}. {outcome}")
