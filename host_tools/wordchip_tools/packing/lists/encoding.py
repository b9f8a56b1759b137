"""Which encoding a file is in: Unicode, or a code page of its language."""

import codecs
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import chardet

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import CHUNK

_UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]


def find_encoding(path: Path, name: str, code_pages: Sequence[str], stated: str | None) -> str:
    """`stated` counts unless the file is Unicode."""
    found = chardet.detect(
        _sample(path),
        include_encodings=[*_UNICODE, *code_pages],
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding := found if found in _UNICODE else stated or found:
        return encoding
    raise ToolError(
        f"{name} is a binary file, or text in an unknown encoding. Give a list in text, CSV or "
        "JSON, and save it as UTF-8 or name its code page with --encoding."
    )


def codec_name(given: str) -> str | None:
    """Python's name for a text encoding, if it has one."""
    try:
        b"a\xe9".decode(given, "replace")
    except (LookupError, ValueError):
        return None
    return codecs.lookup(given).name


def _sample(path: Path) -> bytes:
    """From where plain ASCII ends, which may be far into a sorted list. DOS ends with Ctrl-Z."""
    with path.open("rb") as file:
        chunks = iter(partial(file.read, CHUNK), b"")
        start = next((chunk for chunk in chunks if not chunk.isascii() or 0 in chunk), b"")
        return (start + file.read(2 * CHUNK)).rstrip(b"\x1a")
