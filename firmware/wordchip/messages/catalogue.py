"""One language's sentences, read from flash as they are needed.

A catalogue is a file of sections, as a pack is. docs/messages.md is the specification.
"""

import os
import struct
from binascii import crc32

from wordchip.pack.container import Container, PackError
from wordchip.rules.message import Message

FOLDER = "wordchip/languages"
SUFFIX = ".wmc"
ENGLISH = "en"
BUCKET = "<HHI"  # where its entries start in MESG, their size, and their CRC
BUCKET_SIZE = 8
PLURAL_COUNTS = 200  # above that, every language goes by the last two digits


def key_number(key: str) -> int:
    checksum: int = crc32(key.encode())
    return checksum & 0xFFFFFF


class Catalogue:
    def __init__(self, container: Container | None, fallback: "Catalogue | None" = None) -> None:
        """A message that is missing or damaged comes from `fallback`, or else as its key."""
        self.container = container
        self._fallback = fallback
        if container:
            self._plurals = container.locate(b"PLUR")[0]
            self._buckets, size, _ = container.locate(b"HASH")
            self._bucket_count = max(1, size // BUCKET_SIZE)
            self._entries = container.locate(b"MESG")[0]

    def say(self, message: Message | str) -> str:
        """The sentence for a message, or for the key of one that has no values."""
        if not isinstance(message, Message):
            return self._sentence(message, {}) or str(message)
        values = {
            name: self._filled(value, value.values) if isinstance(value, Message) else value
            for name, value in message.values.items()
        }
        return self._filled(message, values)

    def close(self) -> None:
        if self.container:
            self.container.close()

    def _filled(self, message: Message, values: dict[str, object]) -> str:
        return self._sentence(message.key, values) or str(message)

    def _sentence(self, key: str, values: dict[str, object]) -> str:
        try:
            if wording := self._wording(key_number(key), values.get("count")).decode():
                return wording.format(**values) if "{" in wording else wording
        except (PackError, KeyError):  # it is damaged, or was compiled for another version
            pass
        return self._fallback._sentence(key, values) if self._fallback else ""

    def _wording(self, number: int, count: object) -> bytes:
        """An entry is a zero byte, then its key's number, a digit and its forms, split by tabs.

        The digit says how many of the forms are for a count of exactly 1, 2 and so on.
        """
        container = self.container
        if not container:
            return b""
        bucket = self._buckets + number % self._bucket_count * BUCKET_SIZE
        start, size, checksum = struct.unpack(BUCKET, container.read(bucket, BUCKET_SIZE))
        entries = container.read(self._entries + start, size)
        head = b"\0%d\t" % number
        at = entries.find(head)
        if at < 0 or crc32(entries) != checksum:
            return b""
        at += len(head)
        exact = entries[at] - ord("0")
        forms = entries[at + 2 : entries.find(b"\0", at)].split(b"\t")
        if len(forms) == 1 or not isinstance(count, int):
            return forms[0]
        if 1 <= count <= exact:
            return forms[count - 1]
        like = count if count < PLURAL_COUNTS else 100 + count % 100
        plural = container.read(self._plurals + like, 1)[0]
        return forms[min(exact + plural, len(forms) - 1)]


class Languages:
    """The catalogues that are installed, by language code."""

    def __init__(self, folder: str = FOLDER) -> None:
        self._folder = folder
        self._open: dict[str, Catalogue] = {}
        self._in_use: dict[str, str] = {}

    def codes(self) -> list[str]:
        try:
            files = os.listdir(self._folder)
        except OSError:
            return []
        return sorted(file[: -len(SUFFIX)] for file in files if file.endswith(SUFFIX))

    def catalogue(self, code: str) -> Catalogue:
        """English stands in for a language that is not installed."""
        if ENGLISH not in self._open:
            self._open[ENGLISH] = self._read(ENGLISH, None)
        if code not in self._open:
            self._open[code] = self._read(code, self._open[ENGLISH])
        return self._open[code]

    def chosen(self, user: str, setting: str, automatic: str) -> Catalogue:
        """The catalogue for a front end, which lets go of the one that it had before.

        `setting` is that of `language`, and `automatic` the code that `auto` stands for.
        """
        code = self._in_use[user] = automatic if setting == "auto" else setting
        for other in list(self._open):
            if other != ENGLISH and other not in self._in_use.values():
                self._open.pop(other).close()
        return self.catalogue(code)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _container(self, code: str) -> Container:
        return Container(f"{self._folder}/{code}{SUFFIX}")

    def _read(self, code: str, fallback: Catalogue | None) -> Catalogue:
        try:
            return Catalogue(self._container(code), fallback)
        except PackError:
            return Catalogue(None, fallback)
