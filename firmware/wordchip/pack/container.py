"""The outer form of a pack: a header, and a table of checksummed sections."""

import struct
from binascii import crc32

from wordchip import const

if False:
    from array import array
    from collections.abc import Iterator

MAGIC = b"\x89WPK"
VERSION = 2
HEADER = "<4sHHII"  # magic, version, sections, file size, CRC of the rest of header and table
HEADER_SIZE = 16
ENTRY = "<4sIIII"  # tag, key, offset, size, CRC
ENTRY_SIZE = 20
_MAX_SECTIONS = const(255)

_COPY_AGAIN = const("Copy it to the board again, or rebuild it with `wordchip pack`.")


class PackError(Exception):
    """A pack cannot be used. The message names the file and the cure."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f"{path} {problem}")
        self.path = path


def is_plain_text(text: str) -> bool:
    """False if `text` has a control character, which could drive a terminal."""
    previous = 0
    for byte in text.encode():  # MicroPython would keep each character of a loop over `text`
        if byte < 0x20 or byte == 0x7F or (previous == 0xC2 and byte < 0xA0):
            return False
        previous = byte
    return True


class Container:
    """An open file of sections. Each is known by a tag and a key, such as a word length."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self.file = open(path, "rb", 0)
        except OSError:
            raise PackError(path, f"is missing or cannot be opened. {_COPY_AGAIN}")
        try:
            self._table = self._read_table()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.file.close()

    def damaged(self, part: str) -> PackError:
        return PackError(self.path, f"is damaged ({part}). {_COPY_AGAIN}")

    def sections(self) -> "Iterator[tuple[bytes, int, int, int, int]]":
        for start in range(0, len(self._table), ENTRY_SIZE):
            yield struct.unpack_from(ENTRY, self._table, start)

    def keys(self, tag: bytes) -> list[int]:
        return [entry[1] for entry in self.sections() if entry[0] == tag]

    def locate(self, tag: bytes, key: int = 0) -> tuple[int, int, int]:
        """The offset, size and CRC of a section that has to be there."""
        for entry in self.sections():
            if entry[0] == tag and entry[1] == key:
                return entry[2:]
        raise self.damaged(f"no {tag.decode()} section")

    def load(self, tag: bytes, key: int = 0) -> bytes:
        """A whole section, checked against its CRC."""
        offset, size, checksum = self.locate(tag, key)
        data = self.read(offset, size)
        if crc32(data) != checksum:
            raise self.damaged(f"{tag.decode()} section")
        return data

    def read(self, offset: int, size: int) -> bytes:
        try:
            self.file.seek(offset)
            data: bytes = self.file.read(size)
        except OSError:
            raise self.damaged("a read failed")
        if len(data) != size:
            raise self.damaged("cut off")
        return data

    def read_into(self, offset: int, buffer: "array[int] | bytearray", size: int) -> None:
        """Fill a buffer of `size` bytes, allocating nothing."""
        try:
            self.file.seek(offset)
            if self.file.readinto(buffer) != size:
                raise self.damaged("cut off")
        except OSError:
            raise self.damaged("a read failed")

    def text_fields(self, data: bytes) -> list[str]:
        """Tab-separated UTF-8 as strings that are safe to print."""
        try:
            fields = data.decode().split("\t")
        except ValueError:
            raise self.damaged("broken text")
        if not all(is_plain_text(field) for field in fields):
            raise self.damaged("broken text")
        return fields

    def _read_table(self) -> bytes:
        actual_size = self.file.seek(0, 2)
        header = self.read(0, HEADER_SIZE)
        magic, version, count, size, checksum = struct.unpack(HEADER, header)
        if magic != MAGIC:
            raise PackError(self.path, "is not a wordchip pack. Make one with `wordchip pack`.")
        if version > VERSION:
            raise PackError(
                self.path,
                f"has pack format {version}, and this wordchip reads up to {VERSION}. "
                "Update wordchip, or rebuild the pack with this version.",
            )
        if count > _MAX_SECTIONS:
            raise self.damaged("header")
        table = self.read(HEADER_SIZE, count * ENTRY_SIZE)
        if crc32(table, crc32(header[:-4])) != checksum:
            raise self.damaged("header")
        if actual_size != size:
            state = "cut off" if actual_size < size else "too long"
            raise self.damaged(f"{state}: {actual_size} bytes, not {size}")
        for start in range(0, len(table), ENTRY_SIZE):
            _, _, offset, length, _ = struct.unpack_from(ENTRY, table, start)
            if offset + length > size:
                raise self.damaged("header")
        return table
