"""Which encoding a file is in. What the bytes prove comes first, then what the maker says."""

import codecs
import io
import re
from typing import IO

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.code_pages import guess_code_page
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.opening import chunks, first_bytes

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_BOM = "\ufeff"
_DAMAGE = "\N{REPLACEMENT CHARACTER}"
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")  # less Ctrl-Z and Escape, which text has


def find_encoding(file: IO[bytes], name: str, hints: Hints, declared: str | None = None) -> str:
    """`declared` is the encoding that a companion file names."""
    head = first_bytes(file)
    for encoding in (*_WIDE, "utf-8"):
        if head.startswith(_BOM.encode(encoding)):
            return encoding
    controls = len(_CONTROL.findall(head))
    if controls and (wide := next((each for each in _WIDE if _reads_as(head, each)), None)):
        return wide
    if controls > max(1, len(head) // 100):
        raise ToolError(
            f"{name} is a binary file, not text. Give a word list in text, CSV or JSON."
        )
    if _is_utf8(file):
        return "utf-8"
    return hints.encoding or declared or guess_code_page(file, name, hints.languages)


def codec_name(given: str) -> str | None:
    """Python's name for a text encoding, if it has one."""
    try:
        io.TextIOWrapper(io.BytesIO(b"a\xe9"), encoding=given, errors="replace").read()
        return codecs.lookup(given).name
    except UnicodeError:
        return given if given.lower().replace("-", "") in ("utf16", "utf32") else None
    except (LookupError, ValueError):
        return None


def _reads_as(head: bytes, encoding: str) -> bool:
    """In the wrong byte order, text has no line ends, and its letters turn into ideographs."""
    text = codecs.getincrementaldecoder(encoding)("replace").decode(head)
    clean = sum(char != _DAMAGE and (char.isprintable() or char.isspace()) for char in text)
    alphabetic = sum(char < "\u0900" for char in text)
    return clean > 0.98 * len(text) and ("\n" in text or alphabetic > len(text) / 2)


def _is_utf8(file: IO[bytes]) -> bool:
    """A few damaged bytes are allowed: the words that hold them are dropped and reported."""
    sound = damaged = 0
    for text in codecs.iterdecode(chunks(file), "utf-8", "replace"):
        if not text.isascii():
            faults = text.count(_DAMAGE)
            damaged += faults
            sound += len(text) - len(text.encode("ascii", "ignore")) - faults
    return damaged <= sound / 4
