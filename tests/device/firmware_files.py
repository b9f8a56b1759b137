"""Small firmware files laid out as the official ones are. They hold no real code."""

import random
import struct

from esptool import bin_image

FILES_OFFSET = 0x200000
MEGABYTE = 1024 * 1024
# The first sector of a FAT filesystem.
FAT = b"\xeb\xfe\x90MSDOS5.0".ljust(54, b"\0") + b"FAT12".ljust(456) + b"\x55\xaa"

_FORMATS = {
    chip: getattr(bin_image, f"{chip.upper()}FirmwareImage")
    for chip in ("esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6")
}


def program(chip, text):
    image = _FORMATS[chip]()
    image.chip_id = image.ROM_LOADER.IMAGE_CHIP_ID
    image.flash_size_freq = 0x20  # 4 MB
    image.segments.append(
        bin_image.ImageSegment(0x3FFB_0000, text + random.Random(0).randbytes(20_000))
    )
    image.segments[0].name = "data"
    return image.save(None)


def firmware(chip="esp32", banner=b"MicroPython v1.29.0", files_size=None):
    """With `files_size`, the table fixes the filesystem's size, as up to MicroPython 1.25."""
    entries = [(1, 0x9000, 0x6000, b"nvs"), (0, 0x10000, 0x1F0000, b"factory")]
    if files_size:
        entries.append((1, FILES_OFFSET, files_size, b"vfs"))
    table = b"".join(struct.pack("<2sBxII16s4x", b"\xaa\x50", *entry) for entry in entries)
    start = _FORMATS[chip].ROM_LOADER.BOOTLOADER_FLASH_OFFSET
    head = program(chip, b"boot").ljust(0x8000 - start, b"\xff") + table
    return head.ljust(0x10000 - start, b"\xff") + program(chip, banner)


def whole_flash(size, image=b"", filesystem=b""):
    head = (b"\xff" * 0x1000 + image).ljust(FILES_OFFSET, b"\xff")
    return (head + filesystem).ljust(size, b"\xff")
