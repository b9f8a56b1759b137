"""Writing MicroPython to a board, and keeping the files that an earlier MicroPython had there.

The old firmware is erased first and the new one written last. So a cut at any point leaves a
board that does not boot, which brings the next run back here to finish the job.
"""

import contextlib
from dataclasses import dataclass
from pathlib import Path

import littlefs
import platformdirs

from wordchip.start import WIFI_FOLDER
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import littlefs_image, partitions
from wordchip_tools.device.install.micropython_image import MEGABYTE, MicroPythonImage
from wordchip_tools.device.install.partitions import Partition
from wordchip_tools.device.install.rom_loader import RomLoader
from wordchip_tools.files import write_whole
from wordchip_tools.onboard.update_agent import STAGING


@dataclass(frozen=True)
class _OldFiles:
    stay_in_place: bool = False
    refitted: bytes | None = None  # the same files, in a filesystem of the new size
    backup: bytes | None = None  # as `refitted`, less the Wi-Fi password, for this computer's disk


def backup_folder() -> Path:
    return platformdirs.user_data_path("wordchip") / "backups"


def write_micropython(
    loader: RomLoader, image: MicroPythonImage, dialogue: Dialogue, *, files_damaged: bool
) -> None:
    """Say what will be erased, ask, and do it."""
    target = image.files_partition(loader.chip.flash_size)
    backup = backup_folder() / f"{loader.chip.address}.littlefs"
    old_files = _find_old_files(loader, target, backup, dialogue, files_damaged=files_damaged)
    board = f"the {loader.chip.name} ({loader.chip.flash_size // MEGABYTE} MB of flash)"
    if old_files.stay_in_place or old_files.refitted:
        dialogue.confirm(
            f"This erases the firmware on {board}, with any modules built into it, "
            f"and writes {image.title}. The files on the board are kept."
        )
    else:
        dialogue.confirm(
            f"This erases everything on {board}, program and files alike, and writes {image.title}."
        )

    if old_files.backup:
        backup.parent.mkdir(parents=True, exist_ok=True)
        write_whole(backup, old_files.backup)
    with dialogue.progress("Erasing"):
        loader.erase(0, target.offset)
        if not old_files.stay_in_place:
            loader.erase(target.offset, loader.chip.flash_size - target.offset)
    if old_files.refitted:
        with dialogue.progress("Putting the files back") as advance:
            loader.write(target.offset, old_files.refitted, advance)
    backup.unlink(missing_ok=True)
    with dialogue.progress(f"Writing {image.title}") as advance:
        loader.write(image.offset, image.data, advance)


def _find_old_files(
    loader: RomLoader, target: Partition, backup: Path, dialogue: Dialogue, *, files_damaged: bool
) -> _OldFiles:
    table = partitions.read_table(loader.read(0, partitions.TABLE_END))
    if not table and backup.is_file() and backup.stat().st_size == target.size:
        return _OldFiles(refitted=backup.read_bytes())  # an earlier run was cut short

    places = [target.offset]
    if table:
        places.insert(0, partitions.files_partition(table, loader.chip.flash_size).offset)
    for offset in dict.fromkeys(places):
        if offset + partitions.FILESYSTEM_HEAD > loader.chip.flash_size:
            continue
        head = loader.read(offset, partitions.FILESYSTEM_HEAD)
        size = partitions.littlefs_size(head)
        mounts_as_it_is = size == target.size or partitions.is_fat(head)
        if offset == target.offset and mounts_as_it_is and not files_damaged:
            return _OldFiles(stay_in_place=True)
        if size and offset + size <= loader.chip.flash_size:
            with dialogue.progress("Reading the board's files") as advance:
                old = loader.read(offset, size, advance)
            with contextlib.suppress(littlefs.LittleFSError, UnicodeError):  # beyond saving
                return _refit(littlefs_image.read_image(old), target.size)
    return _OldFiles()


def _refit(files: dict[str, bytes], size: int) -> _OldFiles:
    private = (f"{WIFI_FOLDER}/", f"{STAGING}/")  # a cut transfer may have left a copy
    public = {path: data for path, data in files.items() if not path.startswith(private)}
    return _OldFiles(
        refitted=littlefs_image.build_image(files, size),
        backup=littlefs_image.build_image(public, size),
    )
