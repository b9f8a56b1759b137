"""The board's half of a file transfer. It is sent through the raw REPL, and never stored.

The host then sends one request at a time, as in `reply(lambda: entries("packs"))`, and reads one
line of JSON: `{"value": ...}`, `{"errno": 28}` for an OSError, or `{"out_of_memory": true}`.
Paths are relative to the root folder, data is base64, and digests are SHA-256 in hexadecimal.
"""

import binascii
import hashlib
import io
import json
import os

if False:
    from collections.abc import Callable

_FOLDER = 0x4000


def reply(request: "Callable[[], object]") -> None:
    try:
        answer = {"value": request()}
    except OSError as error:
        answer = {"errno": error.args[0]}
    except MemoryError:
        answer = {"out_of_memory": True}
    print(json.dumps(answer))


def _still_working() -> None:
    """The host takes a long silence for a pulled cable, and ignores spaces."""
    print(end=" ")


def _is_folder(path: str) -> bool:
    return bool(os.stat(path)[0] & _FOLDER)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _make_parents(path: str) -> None:
    parent = path.rpartition("/")[0]
    if parent and not _exists(parent):
        _make_parents(parent)
        os.mkdir(parent)


def entries(folder: str) -> "dict[str, int | None]":
    """The size of each file in a folder, and None for each folder in it."""
    found: dict[str, int | None] = {}
    if not folder or (_exists(folder) and _is_folder(folder)):
        for entry in os.ilistdir(folder):
            path = folder + "/" + entry[0] if folder else entry[0]
            # Where the listing gives the size, use it: each `stat` searches the folder again.
            size = entry[3] if len(entry) > 3 else os.stat(path)[6]
            found[path] = None if entry[1] & _FOLDER else size
    return found


def tree(folder: str) -> "dict[str, int | None]":
    """As `entries`, at every depth."""
    found = entries(folder)
    for path, size in list(found.items()):
        if size is None:
            _still_working()
            found.update(tree(path))
    return found


def space() -> "dict[str, int]":
    block_size, _, blocks, free = os.statvfs("")[:4]
    # littlefs counts some used blocks twice. When it is nearly full, the number of free ones
    # therefore goes below zero, which a 64-bit MicroPython gives as about 2**32.
    return {"block_size": block_size, "free_blocks": free if 0 <= free <= blocks else 0}


def digest(path: str) -> str:
    summary = hashlib.sha256()
    with open(path, "rb") as file:
        while piece := file.read(2048):
            summary.update(piece)
            _still_working()
    return binascii.hexlify(summary.digest()).decode()


def read(path: str, offset: int, size: int) -> str:
    with open(path, "rb") as file:
        file.seek(offset)
        return binascii.b2a_base64(file.read(size)).decode()


def can_inflate() -> bool:
    """Official builds can. A custom one may have left the module out."""
    try:
        __import__("deflate")
    except ImportError:
        return False
    return True


class Upload:
    """Stays open between pieces: littlefs copies a file's last block each time it is reopened."""

    def add(self, path: str, offset: int, encoded: str, compressed: bool) -> None:
        if not offset:
            _make_parents(path)
            self._file = open(path, "wb")
        piece = binascii.a2b_base64(encoded)
        if compressed:
            import deflate

            piece = deflate.DeflateIO(io.BytesIO(piece), deflate.ZLIB).read()
        self._file.write(piece)

    def finish(self, path: str) -> str:
        self._file.close()
        return digest(path)


upload = Upload()


def remove(path: str) -> None:
    if not _exists(path):
        return
    _still_working()
    if _is_folder(path):
        for inner in entries(path):
            remove(inner)
        os.rmdir(path)
    else:
        os.remove(path)


def rearrange(steps: "list[tuple[str, str | None]]") -> None:
    """Move each path to its new name, or with None remove it.

    It is a single request, so that all of it is done even if the cable is pulled meanwhile.
    """
    for path, new_path in steps:
        if new_path is None:
            remove(path)
        else:
            _make_parents(new_path)
            os.rename(path, new_path)
            _still_working()
