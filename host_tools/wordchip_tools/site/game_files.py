"""What the game's page downloads, by its path in the site."""

import re
from collections.abc import Sequence
from pathlib import Path

from wordchip.pack.meanings import MEANINGS_SUFFIX
from wordchip_tools.device.install.bundle import pack_files
from wordchip_tools.packing.writing.meanings import split_meanings
from wordchip_tools.resources import WEB
from wordchip_tools.site.python_code import python_code
from wordchip_tools.site.runtime import runtime_files

_BLOCK_COMMENT = re.compile(rb"^ */\*.*?\*/", re.MULTILINE | re.DOTALL)


def game_files(packs: Sequence[Path]) -> dict[str, bytes]:
    """A pack's meanings are a file of their own, which is not fetched before a round ends."""
    files = runtime_files() | python_code()
    for path, pack in pack_files(packs).items():
        files[path], meanings = split_meanings(pack)
        if meanings:
            files[path + MEANINGS_SUFFIX] = meanings
    for folder in ("common", "game"):
        for source in sorted((WEB / folder).rglob("*")):
            if source.suffix in (".js", ".css"):
                files[source.relative_to(WEB).as_posix()] = _without_comments(source.read_bytes())
    return files


def _without_comments(source: bytes) -> bytes:
    """The block comments are a quarter of the code. Each line keeps its number."""
    return _BLOCK_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
