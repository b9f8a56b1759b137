"""The board's half of an update. It is sent after `file_agent.py`, and uses its names.

Staged files are named after their contents, so the command line and the install page can each
finish a transfer that the other began. A manifest lists files as `{"path", "size", "sha256"}`.
"""

import binascii
import hashlib
import json

if False:
    from typing import Any

    from wordchip_tools.onboard.file_agent import digest, remove, space, tree

STAGING = "wordchip.new"  # which the game never reads

# The flash reads that littlefs needs to add or move a file grow with the square of its folder's
# size. With the whole game in one folder, closing a single file would take 59,000.
_FILES_PER_BATCH = 8

_POINTER_BYTES = 8  # littlefs spends this much of each block, on average, on its skip list
_BLOCKS_PER_FOLDER = 2
_FILES_PER_FOLDER_BLOCK = 24  # beyond about this many, a folder takes two blocks more
_BLOCKS_FOR_THE_SAVE = 4
_LARGEST_OBJECT = 4096  # bytes; a wordchip.json has a few hundred


def prepare(manifest: "list[dict[str, Any]]") -> "dict[str, Any]":
    """Clear the staging folder of all but the whole files that a cut transfer left there.

    Returns where each file is `staged`, which are `unsent`, and the bytes `needed` and `free`.
    """
    leftovers = tree(STAGING)
    staged = {}
    unsent = []
    for position, file in enumerate(manifest):
        name = staged[file["path"]] = _staging_path(position, file)
        if leftovers.get(name) == file["size"] and digest(name) == file["sha256"]:
            del leftovers[name]
        else:
            unsent.append(file)
    for name, size in leftovers.items():
        if size is not None:
            remove(name)

    room = space()
    per_block = room["block_size"] - _POINTER_BYTES
    blocks = sum((file["size"] + per_block - 1) // per_block for file in unsent)
    paths = [file["path"] for file in unsent]
    folders = {path.rpartition("/")[0] for path in list(staged) + [staged[p] for p in paths]}
    blocks += _spare_blocks(len(unsent), len(folders)) if unsent else 0
    return {
        "staged": staged,
        "unsent": paths,
        "needed": blocks * room["block_size"],
        "free": room["free_blocks"] * room["block_size"],
    }


def room_for_one_file() -> int:
    """The size in bytes of the largest file that could be staged."""
    room = space()
    blocks = room["free_blocks"] - _spare_blocks(files=1, folders=2)  # its own, and one for staging
    return max(blocks, 0) * (room["block_size"] - _POINTER_BYTES)


def read_object(path: str) -> "dict[str, Any]":
    """The JSON object in a file; empty if there is none."""
    try:
        with open(path, "rb") as file:
            value = json.loads(file.read(_LARGEST_OBJECT))
    except (OSError, ValueError):
        return {}
    return value if isinstance(value, dict) else {}


def refused_pins(numbers: "list[int]") -> "list[int]":
    """A pin that is given no mode is left as it is."""
    import machine

    refused = []
    for number in numbers if hasattr(machine, "Pin") else ():
        try:
            machine.Pin(number)
        except ValueError:
            refused.append(number)
    return refused


def _staging_path(position: int, file: "dict[str, Any]") -> str:
    name = binascii.hexlify(hashlib.sha256((file["path"] + file["sha256"]).encode()).digest())
    return f"{STAGING}/{position // _FILES_PER_BATCH}/{name[:12].decode()}"


def _spare_blocks(files: int, folders: int) -> int:
    """The blocks that a transfer needs besides those of the files' contents."""
    folder_pairs = 1 + folders + files // _FILES_PER_FOLDER_BLOCK
    return _BLOCKS_PER_FOLDER * folder_pairs + _BLOCKS_FOR_THE_SAVE
