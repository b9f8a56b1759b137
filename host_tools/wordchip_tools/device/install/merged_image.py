"""MicroPython and the game in one file, to be written at offset 0 by any flasher."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from esptool.cmds import merge_bin
from littlefs import LittleFSError

from wordchip.start import CONFIG
from wordchip_tools.device.boards.board_file import Board
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import PACK_FOLDER, build_bundle
from wordchip_tools.device.install.esptool_log import quiet_esptool
from wordchip_tools.device.install.littlefs_image import build_image, read_image
from wordchip_tools.device.install.micropython_image import MEGABYTE, MicroPythonImage, choose_image
from wordchip_tools.files import write_whole
from wordchip_tools.installer.partitions import files_partition, littlefs_size, read_table

_LARGEST = 32 * MEGABYTE
_BUNDLE_ROOT = {"main.py", CONFIG, "wordchip", PACK_FOLDER}


def write_image(
    output: Path,
    board: Board,
    packs: Sequence[Path],
    firmware: Path | None,
    flash_megabytes: int,
    dialogue: Dialogue,
    language: Path | None = None,
    debug: bool = False,
) -> str:
    """Write the file, and return the name and version of the MicroPython in it."""
    bundle = build_bundle(board, packs, language=language, debug=debug)
    micropython = choose_image(board.chip, firmware, dialogue)
    write_whole(output, merge(micropython, bundle, flash_megabytes * MEGABYTE))
    return micropython.title


def merge(micropython: MicroPythonImage, files: Mapping[str, bytes], flash_size: int) -> bytes:
    """The image suits that size of flash only: littlefs mounts on no other than it was made for."""
    partition = micropython.files_partition(flash_size)
    parts = [
        (micropython.offset, micropython.data),
        (partition.offset, build_image(files, partition.size)),
    ]
    with quiet_esptool():
        return bytes(merge_bin(parts, micropython.chip))


def is_unused_image(path: Path) -> bool:
    """Whether a file is one of ours that no board has run on, as `wordchip simulate` would."""
    with path.open("rb") as file:
        flash = file.read(_LARGEST + 1)
    table = read_table(flash)
    if not table or len(flash) > _LARGEST:
        return False
    filesystem = flash[files_partition(table, len(flash)).offset :]
    try:
        files = read_image(filesystem) if littlefs_size(filesystem) == len(filesystem) else {}
    except (LittleFSError, UnicodeError):
        return False
    return {path.partition("/")[0] for path in files} == _BUNDLE_ROOT
