"""Changing a board's files so that it has all of the change or none.

New files go to a staging folder, which the game never reads, and are verified there. One last
call moves them into place. What a cut transfer had staged is not sent a second time.
"""

import hashlib
import math
import posixpath
from collections.abc import Collection, Mapping, Sequence

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.link.board_link import BoardLink, Step
from wordchip_tools.errors import ToolError
from wordchip_tools.wording import counted, kilobytes

STAGING = "wordchip.new"

# The flash reads that littlefs needs to add or move a file grow with the square of its folder's
# size. With the whole game in one folder, closing a single file would take 59,000.
_FILES_PER_BATCH = 8

_POINTER_BYTES = 8  # littlefs spends this much of each block, on average, on its skip list
_BLOCKS_PER_FOLDER = 2
_FILES_PER_FOLDER_BLOCK = 24  # beyond about this many, a folder takes two blocks more
_BLOCKS_FOR_THE_SAVE = 4


class NoRoomError(ToolError):
    """The files would not fit, so none was sent."""


def room_for_one_file(link: BoardLink) -> int:
    """The size in bytes of the largest file that `deliver` would take."""
    space = link.space()
    blocks = space.free_blocks - _spare_blocks(files=1, folders=2)  # its own, and one for staging
    return max(blocks, 0) * (space.block_size - _POINTER_BYTES)


def differing(
    link: BoardLink, files: Mapping[str, bytes], sizes: Mapping[str, int | None]
) -> dict[str, bytes]:
    """Those of `files` that the board does not already have. `sizes` lists what it has."""
    return {
        path: data
        for path, data in files.items()
        if sizes.get(path) != len(data) or not link.holds(path, data)
    }


def deliver(
    link: BoardLink,
    dialogue: Dialogue,
    files: Mapping[str, bytes],
    first: Sequence[Step] = (),
) -> None:
    """Put `files` on the board, just after making the moves and removals in `first`."""
    staged = {_staging_path(at, path, files[path]): path for at, path in enumerate(files)}
    leftovers = {name: size for name, size in link.tree(STAGING).items() if size is not None}
    unsent = differing(link, {name: files[path] for name, path in staged.items()}, leftovers)
    link.remove(*(name for name in leftovers if name in unsent or name not in staged))
    if unsent:
        folders = {posixpath.dirname(path) for path in (*files, *unsent)}
        _require_room(link, unsent.values(), folders)
        _stage(link, dialogue, unsent)
    into_place = [Step(name, new_path=path) for name, path in staged.items()]
    link.rearrange([*first, *into_place, Step(STAGING, new_path=None)])


def _staging_path(position: int, path: str, data: bytes) -> str:
    name = hashlib.sha256(path.encode() + data).hexdigest()[:12]
    return f"{STAGING}/{position // _FILES_PER_BATCH}/{name}"


def _spare_blocks(files: int, folders: int) -> int:
    """The blocks that a transfer needs besides those of the files' contents."""
    folder_pairs = 1 + folders + files // _FILES_PER_FOLDER_BLOCK
    return _BLOCKS_PER_FOLDER * folder_pairs + _BLOCKS_FOR_THE_SAVE


def _require_room(link: BoardLink, contents: Collection[bytes], folders: set[str]) -> None:
    space = link.space()
    needed = sum(math.ceil(len(data) / (space.block_size - _POINTER_BYTES)) for data in contents)
    needed += _spare_blocks(len(contents), len(folders))
    if needed > space.free_blocks:
        raise NoRoomError(
            f"There is no room: this needs {kilobytes(needed * space.block_size)} on the board, "
            f"which has {kilobytes(space.free_blocks * space.block_size)} free, so nothing was "
            "changed. Choose fewer packs, or make room with `wordchip packs remove NAME`."
        )


def _stage(link: BoardLink, dialogue: Dialogue, files: Mapping[str, bytes]) -> None:
    total = sum(map(len, files.values()))
    count = counted(len(files), "file")
    sent = 0
    with dialogue.progress(f"Sending {count} ({kilobytes(total)})") as advance:

        def on_sent(size: int) -> None:
            nonlocal sent
            sent += size
            advance(sent, total)

        for name, data in files.items():
            link.put(name, data, on_sent)
