"""The outer form of a pack: a header, and a table of checksummed sections."""

import struct
from binascii import crc32

from wordchip import const
from wordchip.rules.message import Message

if False:
    from array import array
    from collections.abc import Iterator
    from typing import Any

MAGIC = b"\x89WPK"
VERSION = 3
HEADER = "<4sHHII"  # magic, version, sections, file size, CRC of the rest of header and table
HEADER_SIZE = 16
ENTRY = "<4sIIII"  # tag, key, offset, size, CRC
ENTRY_SIZE = 20
_MAX_SECTIONS = const(255)


class PackError(Exception):
    """A pack cannot be used. Its `message` names the file and the cure."""

    def __init__(self, key: str, path: str, **values: object) -> None:
        message = Message(key, path=path, **values)
        super().__init__(str(message))
        self.message = message
        self.path = path


def is_plain_text(data: bytes) -> bool:
    """False if this UTF-8 has a control character, which could drive a terminal. Tabs pass."""
    data = data.replace(b"\t", b"")
    if data and (min(data) < 0x20 or 0x7F in data):
        return False
    # U+0080 to U+009F are C2 80 to C2 9F.
    return all(rest[:1] >= b"\xa0" for rest in data.split(b"\xc2")[1:])


class Container:
    """An open file of sections. Each is known by a tag and a key, such as a word length."""

    def __init__(self, path: str, file: "Any" = None) -> None:
        self.path = path
        try:
            self.file = file or open(path, "rb", 0)
        except OSError:
            raise PackError("pack.cannot-open", path)
        try:
            self._table = self._read_table()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.file.close()

    def damaged(self, part: str, **values: object) -> PackError:
        """`part` is the key of a message that says where."""
        return PackError("pack.damaged", self.path, part=Message(part, **values))

    def sections(self) -> "Iterator[tuple[bytes, int, int, int, int]]":
        for start in range(0, len(self._table), ENTRY_SIZE):
            yield struct.unpack_from(ENTRY, self._table, start)

    def keys(self, tag: bytes) -> list[int]:
        table = self._table
        starts = range(0, len(table), ENTRY_SIZE)
        return [
            struct.unpack_from(ENTRY, table, at)[1] for at in starts if table.startswith(tag, at)
        ]

    def locate(self, tag: bytes, key: int = 0) -> tuple[int, int, int]:
        """The offset, size and CRC of a section that has to be there."""
        wanted = struct.pack("<4sI", tag, key)
        for at in range(0, len(self._table), ENTRY_SIZE):
            if self._table.startswith(wanted, at):
                return struct.unpack_from("<III", self._table, at + len(wanted))
        raise self.damaged("part.missing", tag=tag.decode())

    def load(self, tag: bytes, key: int = 0) -> bytes:
        """A whole section, checked against its CRC."""
        offset, size, checksum = self.locate(tag, key)
        data = self.read(offset, size)
        if crc32(data) != checksum:
            raise self.damaged("part.section", tag=tag.decode())
        return data

    def read(self, offset: int, size: int) -> bytes:
        try:
            self.file.seek(offset)
            data: bytes = self.file.read(size)
        except OSError:
            raise self.damaged("part.read")
        if len(data) != size:
            raise self.damaged("part.cut")
        return data

    def read_into(
        self, offset: int, buffer: "array[int] | bytearray | memoryview", size: int
    ) -> None:
        """Fill a buffer of `size` bytes, allocating nothing."""
        try:
            self.file.seek(offset)
            if self.file.readinto(buffer) != size:
                raise self.damaged("part.cut")
        except OSError:
            raise self.damaged("part.read")

    def text_fields(self, data: bytes) -> list[str]:
        """Tab-separated UTF-8 as strings that are safe to print."""
        try:
            if is_plain_text(data):
                return data.decode().split("\t")
        except ValueError:
            pass
        raise self.damaged("part.text")

    def _read_table(self) -> bytes:
        actual_size = self.file.seek(0, 2)
        header = self.read(0, HEADER_SIZE)
        magic, version, count, size, checksum = struct.unpack(HEADER, header)
        if magic != MAGIC:
            raise PackError("pack.not-a-pack", self.path)
        if version > VERSION:
            raise PackError("pack.too-new", self.path, version=version, known=VERSION)
        self.version: int = version
        if count > _MAX_SECTIONS:
            raise self.damaged("part.header")
        table = self.read(HEADER_SIZE, count * ENTRY_SIZE)
        if crc32(table, crc32(header[:-4])) != checksum:
            raise self.damaged("part.header")
        if actual_size != size:
            part = "part.too-short" if actual_size < size else "part.too-long"
            raise self.damaged(part, actual=actual_size, size=size)
        for start in range(0, len(table), ENTRY_SIZE):
            _, _, offset, length, _ = struct.unpack_from(ENTRY, table, start)
            if offset + length > size:
                raise self.damaged("part.header")
        return table
