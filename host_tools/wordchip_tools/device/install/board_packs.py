"""The word packs on a board."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from wordchip.pack.shelf import SUFFIX
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import PACK_FOLDER, pack_files, pack_path
from wordchip_tools.device.install.transfer import STAGING, deliver, differing
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.errors import ToolError


def name_of(path: str) -> str | None:
    """What the game calls the pack at a path on the board; None if that is no pack."""
    folder, _, file = path.partition("/")
    is_pack = folder == PACK_FOLDER and file.endswith(SUFFIX) and not file.startswith(".")
    return file.removesuffix(SUFFIX) if is_pack else None


def installed(link: BoardLink) -> dict[str, int]:
    """The size of each pack, by name."""
    return {
        name: size
        for path, size in sorted(link.entries(PACK_FOLDER).items())
        if (name := name_of(path)) and size is not None
    }


def add(link: BoardLink, dialogue: Dialogue, files: Mapping[str, bytes]) -> None:
    """Install `files`, as made by `pack_files`, over any packs of the same names."""
    if link.entries().get(PACK_FOLDER, "absent") is not None:
        raise ToolError("The game is not on this board. Install it with `wordchip flash` first.")
    deliver(link, dialogue, differing(link, files, link.entries(PACK_FOLDER)))


def remove(link: BoardLink, names: Sequence[str]) -> None:
    """Remove all of the named packs or none."""
    there = installed(link)
    for name in names:
        if name not in there:
            others = f"It has: {', '.join(there)}." if there else "It has none."
            raise ToolError(f"The board has no pack '{name}'. {others}")
    if there.keys() <= set(names):
        raise ToolError("That would leave the game without words. Add another pack first.")
    link.remove(*map(pack_path, names), STAGING)


def is_sound(link: BoardLink, path: str, size: int) -> bool:
    """Whether a pack on the board is whole, and in a format that this version reads."""
    data = link.read(path, size)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / f"copy{SUFFIX}"
        copy.write_bytes(data)
        try:
            pack_files([copy])
        except ToolError:
            return False
    return True
