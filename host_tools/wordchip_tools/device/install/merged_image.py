"""MicroPython and the game in one file, to be written at offset 0 by any flasher."""

from collections.abc import Mapping

from esptool.cmds import merge_bin

from wordchip_tools.device.install.esptool_log import quiet_esptool
from wordchip_tools.device.install.littlefs_image import build_image
from wordchip_tools.device.install.micropython_image import MicroPythonImage


def merge(micropython: MicroPythonImage, files: Mapping[str, bytes], flash_size: int) -> bytes:
    """The image suits that size of flash only: littlefs mounts on no other than it was made for."""
    partition = micropython.files_partition(flash_size)
    parts = [
        (micropython.offset, micropython.data),
        (partition.offset, build_image(files, partition.size)),
    ]
    with quiet_esptool():
        return bytes(merge_bin(parts, micropython.chip))
