"""A source's bytes: from a file, a pipe or gzip, within the size limit, and readable twice."""

import gzip
import os
import sys
import tempfile
import zlib
from io import BufferedIOBase
from pathlib import Path
from typing import IO

from wordchip_tools.errors import ToolError

STDIN = Path("-")
MAX_SOURCE_BYTES = 200_000_000
_MAX_DEPTH = 50  # of brackets
CHUNK = 1 << 16


def split_name(given: Path) -> tuple[Path, str | None]:
    """The file and the name in FILE#NAME. A file that really has the whole name wins."""
    text = file = str(given)
    while file != str(STDIN) and not os.path.exists(file):
        if "#" not in file:
            return given, None
        file = file.rpartition("#")[0]
    return Path(file), text[len(file) + 1 :] or None


def display_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def readable_copy(path: Path, folder: Path) -> Path:
    """An ordinary file with the source's bytes: the source itself, or a copy in `folder`."""
    name = display_name(path)
    try:
        if path == STDIN:
            path = _spool(sys.stdin.buffer, name, folder)
        elif not path.is_file():
            with path.open("rb") as pipe:
                path = _spool(pipe, name, folder)
        if first_bytes(path).startswith(b"\x1f\x8b"):
            with gzip.open(path) as unpacked:
                path = _spool(unpacked, name, folder)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ToolError(f"{name} is a damaged gzip file. Download it again.") from error
    except OSError as error:
        raise ToolError(f"Cannot read {name}: {error.strerror}. Check the path.") from error
    check_size(path.stat().st_size, MAX_SOURCE_BYTES, name, "a source")
    return path


def first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(CHUNK)


def check_size(size: int, limit: int, name: str, kind: str) -> None:
    if size > limit:
        raise ToolError(
            f"{name} is over the limit of {limit // 10**6} MB for {kind}. "
            "Save only the words that you need, as a plain list."
        )


def check_depth(depth: int, name: str) -> None:
    if depth > _MAX_DEPTH:
        raise ToolError(
            f"{name} is nested too deeply: the limit is {_MAX_DEPTH}. Check its brackets."
        )


def _spool(stream: IO[bytes] | BufferedIOBase, name: str, folder: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as copy:
        while chunk := stream.read(CHUNK):
            copy.write(chunk)
            check_size(copy.tell(), MAX_SOURCE_BYTES, name, "a source")
    return Path(copy.name)
