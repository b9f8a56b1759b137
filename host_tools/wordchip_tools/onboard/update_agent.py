"""What an update does to a board's files. It is sent after `file_agent.py`, and uses its names.

The board decides, so the command line and the install page cannot disagree, and either can finish
a transfer that the other began. A manifest lists files as `{"path", "size", "sha256"}`.
"""

import binascii
import hashlib

if False:
    from typing import Any

    from wordchip_tools.onboard.file_agent import digest, entries, remove, space, tree

STAGING = "wordchip.new"  # which the game never reads
OUR_MAIN = b"# wordchip:"

# The flash reads that littlefs needs to add or move a file grow with the square of its folder's
# size. With the whole game in one folder, closing a single file would take 59,000.
_FILES_PER_BATCH = 8

_POINTER_BYTES = 8  # littlefs spends this much of each block, on average, on its skip list
_BLOCKS_PER_FOLDER = 2
_FILES_PER_FOLDER_BLOCK = 24  # beyond about this many, a folder takes two blocks more
_BLOCKS_FOR_THE_SAVE = 4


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


def has_our_main() -> bool:
    try:
        with open("main.py", "rb") as file:
            return bool(file.read(len(OUR_MAIN)) == OUR_MAIN)
    except OSError:
        return False


def clearance(bundle: "list[str]", changed: "list[str]") -> "list[tuple[str, str | None]]":
    """The steps for `rearrange` that make way for a bundle, of which `changed` will be sent.

    The owner's files get other names. What is in our folder and not in the bundle is removed.
    """
    root = entries("")
    ours = ("wordchip.json", "main.py") if has_our_main() else ("wordchip.json",)
    replaced = [path for path in changed if path not in ours]
    # An old .py would be imported in place of a new .mpy.
    shadowing = [path[:-3] + "py" for path in bundle if path.endswith(".mpy")]
    not_folders = [name for name in ("wordchip", "packs") if root.get(name) is not None]
    steps: list[tuple[str, str | None]] = [
        (path, _spare_name(path, root))
        for path in sorted(set(replaced + shadowing + not_folders))
        if path in root
    ]
    for path, size in tree("wordchip").items():
        if size is None:
            is_wanted = any(wanted.startswith(path + "/") for wanted in bundle)
        else:
            is_language = path.startswith("wordchip/languages/") and path.endswith(".wmc")
            is_wanted = path in bundle or is_language  # which may be the owner's own
        if not is_wanted:
            steps.append((path, None))
    return steps


def _staging_path(position: int, file: "dict[str, Any]") -> str:
    name = binascii.hexlify(hashlib.sha256((file["path"] + file["sha256"]).encode()).digest())
    return f"{STAGING}/{position // _FILES_PER_BATCH}/{name[:12].decode()}"


def _spare_blocks(files: int, folders: int) -> int:
    """The blocks that a transfer needs besides those of the files' contents."""
    folder_pairs = 1 + folders + files // _FILES_PER_FOLDER_BLOCK
    return _BLOCKS_PER_FOLDER * folder_pairs + _BLOCKS_FOR_THE_SAVE


def _spare_name(path: str, taken: "dict[str, int | None]") -> str:
    stem, dot, suffix = path.partition(".")
    name = f"{stem}_before_wordchip{dot}{suffix}"
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}_before_wordchip_{number}{dot}{suffix}"
    return name
