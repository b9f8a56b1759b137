"""A source's bytes: from a file, a pipe or gzip, within the size limit, and readable twice."""

import gzip
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from io import SEEK_END, BufferedIOBase
from pathlib import Path
from typing import IO

from wordchip_tools.errors import ToolError

STDIN = Path("-")
MAX_SOURCE_BYTES = 200_000_000
CHUNK = 1 << 16

_GZIP = b"\x1f\x8b"
_SAVE_AS_TEXT = "Save the words as CSV or plain text"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, a spreadsheet or a document. Unzip it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": f"an Office document. {_SAVE_AS_TEXT}",
    b"%PDF": f"a PDF. {_SAVE_AS_TEXT}",
    b"{\\rtf": f"rich text (RTF). {_SAVE_AS_TEXT}",
    b"\xfd7zXZ": "compressed with xz. Unpack it first",
    b"BZh91AY": "compressed with bzip2. Unpack it first",
    b"version https://git-lfs": "a Git LFS pointer. Fetch the real file with 'git lfs pull'",
}


def display_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def open_source(path: Path, cleanup: ExitStack) -> IO[bytes]:
    name = display_name(path)
    try:
        file: IO[bytes] = (
            sys.stdin.buffer if path == STDIN else cleanup.enter_context(path.open("rb"))
        )
        if path == STDIN or not path.is_file():
            file = _spool(file, name, cleanup)
        if first_bytes(file).startswith(_GZIP):
            file = _spool(gzip.GzipFile(fileobj=file, mode="rb"), name, cleanup)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ToolError(f"{name} is a damaged gzip file. Download it again.") from error
    except OSError as error:
        raise ToolError(f"Cannot read {name}: {error.strerror}. Check the path.") from error
    _check_size(size_of(file), name)
    head = first_bytes(file)
    for signature, advice in _OTHER_FORMATS.items():
        if head.startswith(signature):
            raise ToolError(f"{name} is {advice}.")
    return file


def first_bytes(file: IO[bytes]) -> bytes:
    file.seek(0)
    head = file.read(CHUNK)
    file.seek(0)
    return head


def size_of(file: IO[bytes]) -> int:
    return file.seek(0, SEEK_END)


def chunks(file: IO[bytes]) -> Iterator[bytes]:
    """The whole file. Each call keeps its own place."""
    for offset in range(0, size_of(file), CHUNK):
        file.seek(offset)
        yield file.read(CHUNK)


def _spool(stream: IO[bytes] | BufferedIOBase, name: str, cleanup: ExitStack) -> IO[bytes]:
    copy = cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115 (`cleanup` closes it)
    while chunk := stream.read(CHUNK):
        copy.write(chunk)
        _check_size(copy.tell(), name)
    return copy


def _check_size(size: int, name: str) -> None:
    if size > MAX_SOURCE_BYTES:
        raise ToolError(
            f"{name} is over the limit of {MAX_SOURCE_BYTES // 10**6} MB for a source. "
            "Cut it down to the words that you need."
        )
