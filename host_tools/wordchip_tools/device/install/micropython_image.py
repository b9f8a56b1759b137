"""A MicroPython firmware file, checked before anything is erased to make room for it."""

import re
import struct
from dataclasses import dataclass, field
from pathlib import Path

from esptool.bin_image import LoadFirmwareImage
from esptool.targets import CHIP_DEFS
from esptool.util import FatalError

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.download import official_image
from wordchip_tools.device.install.esptool_log import quiet_esptool
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.partitions import Partition, files_partition, read_table
from wordchip_tools.installer.runtime import OLDEST_VERSION, dotted

MEGABYTE = 1024 * 1024

_HEADER = struct.Struct("<B2xB8xH")  # magic, flash size and speed, chip
_MAGIC = 0xE9
_LARGEST = 16 * MEGABYTE
_VERSION = re.compile(rb"MicroPython v(\d+)\.(\d+)(?:\.(\d+))?")


@dataclass(frozen=True)
class MicroPythonImage:
    data: bytes
    chip: str
    offset: int  # where in the flash it goes
    table: list[Partition] = field(compare=False)
    title: str

    def files_partition(self, flash_size: int) -> Partition:
        """Where this MicroPython will look for its files, on a flash of that size."""
        partition = files_partition(self.table, flash_size)
        # The bootloader will not start on less flash than its header states.
        needed = max(MEGABYTE << (_HEADER.unpack_from(self.data)[1] >> 4), partition.end)
        if needed > flash_size or not partition.size:
            raise ToolError(
                f"{self.title} leaves no room for files on {flash_size // MEGABYTE} MB of flash. "
                "Use a board with more, or pass a build made for that size with --firmware."
            )
        return partition


def choose_image(chip: str, file: Path | None, dialogue: Dialogue) -> MicroPythonImage:
    """The user's own file if they named one, else the official image."""
    image = read_image(file or official_image(chip, dialogue))
    require_chip(image, chip)
    return image


def require_chip(image: MicroPythonImage, chip: str) -> None:
    if image.chip != chip:
        raise ToolError(
            f"The firmware file is for an {image.chip}, and the board is an {chip}. "
            "Leave out --firmware, or check it and --board."
        )


def read_image(path: Path) -> MicroPythonImage:
    with path.open("rb") as file:
        data = file.read(_LARGEST)
    chip = _chip_of(data)
    if chip is None:
        raise _unusable(path, "is not firmware for an ESP32")
    offset = CHIP_DEFS[chip].BOOTLOADER_FLASH_OFFSET
    flash = b"\xff" * offset + data
    table = read_table(flash)
    application = next((part for part in table if part.is_application), None)
    if application is None:
        raise _unusable(path, "is only a part of the firmware")
    if not (_is_whole(chip, data) and _is_whole(chip, flash[application.offset :])):
        raise _unusable(path, "is cut off or damaged")
    if b"MicroPython" not in data:
        raise _unusable(path, "is not MicroPython")
    if len(flash) > files_partition(table, _LARGEST).offset:
        raise _unusable(path, "holds files as well as MicroPython")
    title = "MicroPython"
    if named := _VERSION.search(data):
        version = tuple(int(part) for part in named.groups() if part)
        title += f" {dotted(version)}"
        if version < OLDEST_VERSION:
            raise _unusable(
                path, f"is {title}, and the game needs {dotted(OLDEST_VERSION)} or later"
            )
    return MicroPythonImage(data, chip, offset, table, title)


def _chip_of(data: bytes) -> str | None:
    if len(data) < _HEADER.size or data[0] != _MAGIC:
        return None
    chip_id = _HEADER.unpack_from(data)[2]
    chips = (name for name, rom in CHIP_DEFS.items() if name.startswith("esp32"))
    return next((name for name in chips if chip_id == CHIP_DEFS[name].IMAGE_CHIP_ID), None)


def _is_whole(chip: str, program: bytes) -> bool:
    try:
        with quiet_esptool():
            parsed = LoadFirmwareImage(chip, program)
    except (FatalError, struct.error, TypeError):
        return False
    if parsed.append_digest:
        return bool(parsed.stored_digest == parsed.calc_digest)
    return bool(parsed.checksum == parsed.calculate_checksum())


def _unusable(path: Path, fault: str) -> ToolError:
    return ToolError(
        f"{path} {fault}. Get your chip's .bin file from micropython.org/download, "
        "or leave out --firmware to have it fetched."
    )
