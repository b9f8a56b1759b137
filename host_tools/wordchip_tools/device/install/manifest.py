"""A list of files with their sizes and digests, as the board and the install page are told it."""

import hashlib
from collections.abc import Mapping
from typing import TypedDict


class ListedFile(TypedDict):
    path: str  # on the board
    size: int
    sha256: str


def manifest_of(files: Mapping[str, bytes]) -> list[ListedFile]:
    """In the order of installing. main.py is last, so that half a game is never started."""
    return [
        ListedFile(path=path, size=len(data), sha256=hashlib.sha256(data).hexdigest())
        for path, data in sorted(files.items(), key=lambda item: item[0] == "main.py")
    ]
