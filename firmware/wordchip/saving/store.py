"""The save: named lines of text, changed all together or not at all.

Writing the whole save costs a flash erase. So where there is a journal, and the lines that have
changed since the last whole write fit in it, only they are written.
"""

import struct
from binascii import crc32

from wordchip import const
from wordchip.rules.message import Message

if False:
    from collections.abc import Callable, Iterator

    from wordchip.saving.save_file import SaveFile

VERSION = 2
JOURNAL_SIZE = 128  # the most that littlefs keeps in a folder's log, where it needs no erase
_SIGNATURE = const(b"wordchip save ")
_JOURNAL_HEADER = const("<II")  # CRC of the save that it follows; CRC of its lines, begun at that
_JOURNAL_HEADER_SIZE = const(8)
_USUAL_SIZE = const(1024)
_WRITES = const("writes")
_NO_SPACE = const(28)  # ENOSPC, which MicroPython's errno leaves out


class _NewerFormat(Exception):
    pass


def _last_line(checksum: int) -> bytes:
    return f"end {checksum:08x}\n".encode()


def _pairs(lines: bytes) -> "Iterator[list[str]]":
    start = 0
    while start < len(lines):
        end = lines.index(b"\n", start)
        yield lines[start:end].decode().split("\t")
        start = end + 1


class Store:
    """Trouble is never raised, since play has to go on. It is added to `notices`."""

    def __init__(self, save: "SaveFile", journal: "SaveFile | None" = None) -> None:
        self.notices: list[Message] = []
        self._save = save
        self._journal = journal
        # The file, less its last line. A dict would take three times the heap.
        self._lines = bytearray(_USUAL_SIZE)
        self._clear()
        self._checksum: int | None = None  # of the whole save, if the journal may follow it
        self._changed: list[str] = []  # keys, since the last whole write
        self._unsaved = False
        self._may_write = True
        self._failing = False

    @property
    def is_kept(self) -> bool:
        """Whether `load` would give what the last `commit` had."""
        return self._may_write and not self._failing

    def get(self, key: str) -> str:
        """The value, or an empty string."""
        start, end = self._span(key)
        return (
            self._lines[self._lines.find(b"\t", start) + 1 : end - 1].decode()
            if end > start
            else ""
        )

    def keys(self, prefix: str) -> "Iterator[str]":
        """Last to first, so that each can be removed as it comes."""
        start = len(self._lines)
        while (start := self._lines.rfind(b"\n" + prefix.encode(), 0, start)) >= 0:
            yield self._lines[start + 1 : self._lines.find(b"\t", start)].decode()

    def put(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        start, end = self._span(key)
        line = key.encode() + b"\t" + value.encode() + b"\n" if value else b""
        if self._lines[start:end] != line:
            self._lines[start:end] = line
            self._unsaved = True
            if key not in self._changed:
                self._changed.append(key)

    def load(self, check: "Callable[[str, str], None]") -> None:
        """Read what was saved. `check` raises ValueError for a value that makes no sense."""
        self._clear()
        self._checksum, self._changed = None, []
        file = self._save
        try:
            self._read_whole(check)
            if self._journal and self._checksum is not None:
                file = self._journal
                self._read_journal(file.read(), check)
        except _NewerFormat:
            self._set_aside(file, "save.too-new")
        except ValueError:
            self._set_aside(file, "save.damaged")
        except OSError:
            self._set_aside(file, "save.unreadable")
        self._unsaved = False

    def commit(self) -> None:
        if not (self._unsaved and self._may_write):
            return
        try:
            if not self._write_journal():
                self._write_whole()
            self._unsaved = self._failing = False
        except OSError as error:
            if not self._failing:
                cause = Message("save.full") if error.errno == _NO_SPACE else str(error)
                self.notices.append(Message("save.failed", cause=cause))
            self._failing = True

    def empty_journal(self) -> None:
        """Have the next commit write the whole save, so that those after it need not."""
        self._checksum = None

    def close(self) -> None:
        self._save.close()
        if self._journal:
            self._journal.close()

    def _clear(self) -> None:
        """It keeps its memory, which a heap in use might have no gap for."""
        self._lines[:] = _SIGNATURE + str(VERSION).encode() + b"\n"

    def _span(self, key: str) -> tuple[int, int]:
        """Where a key's line starts and ends, or where a new one goes."""
        start = self._lines.find(b"\n" + key.encode() + b"\t") + 1
        if not start:
            return len(self._lines), len(self._lines)
        return start, self._lines.find(b"\n", start) + 1

    def _read_whole(self, check: "Callable[[str, str], None]") -> None:
        data = self._save.read().rstrip(b"\0")
        if not data:
            return
        first = data.index(b"\n") + 1
        if not data.startswith(_SIGNATURE):
            raise ValueError("no signature")
        if int(data[len(_SIGNATURE) : first].decode()) > VERSION:
            raise _NewerFormat
        last = data.rindex(b"\n", 0, len(data) - 1) + 1
        checksum = crc32(memoryview(data)[:last])
        if data[last:] != _last_line(checksum):
            raise ValueError("wrong checksum")
        data = data[first:last]
        for key, value in _pairs(data):
            check(key, value)
        self._lines += data
        self._checksum = checksum

    def _read_journal(self, data: bytes, check: "Callable[[str, str], None]") -> None:
        if not data:
            return
        lines = data[_JOURNAL_HEADER_SIZE:].rstrip(b"\0")
        if not lines:
            raise ValueError("cut off")
        follows, checksum = struct.unpack_from(_JOURNAL_HEADER, data)
        if crc32(lines, follows) != checksum:
            raise ValueError("wrong checksum")
        if follows == self._checksum:  # otherwise the whole save was written since
            for key, value in _pairs(lines):
                if value:
                    check(key, value)
            for key, value in _pairs(lines):
                self.put(key, value)

    def _write_journal(self) -> bool:
        """False if the changes need a whole write."""
        if not self._journal or self._checksum is None:
            return False
        lines = b""
        for key in self._changed:
            start, end = self._span(key)
            lines += self._lines[start:end] or key.encode() + b"\t\n"
            if _JOURNAL_HEADER_SIZE + len(lines) > JOURNAL_SIZE:
                return False
        header = struct.pack(_JOURNAL_HEADER, self._checksum, crc32(lines, self._checksum))
        self._journal.write(header + lines)
        return True

    def _write_whole(self) -> None:
        # No two saves are alike, so an old journal is never taken for the new save's.
        self.put(_WRITES, str(int(self.get(_WRITES) or 0) + 1))
        self._checksum = None
        size, checksum = len(self._lines), crc32(self._lines)
        try:
            self._lines += _last_line(checksum)
            self._save.write(self._lines)
        finally:
            self._lines[size:] = b""
        self._checksum, self._changed = checksum, []

    def _set_aside(self, file: "SaveFile", problem: str) -> None:
        try:
            key = "save.kept-aside" if file is self._save else "save.journal-aside"
            outcome = Message(key, path=file.set_aside())
        except OSError:
            self._may_write = False
            outcome = Message("save.left-alone")
        self.notices.append(Message(problem, path=file.path, outcome=outcome))
