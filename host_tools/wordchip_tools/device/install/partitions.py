"""Where things lie in an ESP32's flash: the partition table, and the filesystem it leaves."""

import struct
from dataclasses import dataclass

from wordchip_tools.device.install.littlefs_image import BLOCK_SIZE

TABLE_OFFSET = 0x8000
TABLE_END = 0x9000
FILESYSTEM_HEAD = 2 * BLOCK_SIZE  # littlefs keeps its superblock in either of two blocks

_ENTRY = struct.Struct("<2sBxII16s4x")
_ENTRY_MAGIC = b"\xaa\x50"
_APPLICATION = 0
_FILE_LABELS = (b"vfs", b"ffat")
_SUPERBLOCK = struct.Struct("<8x8s8xII")


@dataclass(frozen=True)
class Partition:
    offset: int
    size: int
    label: bytes = b"vfs"
    is_application: bool = False

    @property
    def end(self) -> int:
        return self.offset + self.size


def read_table(flash: bytes) -> list[Partition]:
    """The partitions of a flash whose contents start with `flash`; none if it has no table."""
    table = flash[TABLE_OFFSET:TABLE_END]
    partitions = []
    if len(table) == TABLE_END - TABLE_OFFSET:
        for magic, kind, offset, size, label in _ENTRY.iter_unpack(table):
            if magic != _ENTRY_MAGIC:
                break
            partitions.append(Partition(offset, size, label.rstrip(b"\0"), kind == _APPLICATION))
    return partitions


def files_partition(table: list[Partition], flash_size: int) -> Partition:
    """Where MicroPython keeps files. Since 1.26 that is whatever the table leaves over."""
    for partition in table:
        if partition.label in _FILE_LABELS:
            return partition
    start = max(partition.end for partition in table)
    return Partition(start, max(flash_size - start, 0))


def littlefs_size(head: bytes) -> int | None:
    """The size that the littlefs starting with `head` was formatted for, if it is one."""
    for offset in (0, BLOCK_SIZE):
        if len(head) >= offset + _SUPERBLOCK.size:
            magic, block_size, blocks = _SUPERBLOCK.unpack_from(head, offset)
            if magic == b"littlefs" and block_size == BLOCK_SIZE:
                return int(blocks * BLOCK_SIZE)
    return None


def is_fat(head: bytes) -> bool:
    """MicroPython formatted boards as FAT before 1.13, and still mounts those."""
    return head[510:512] == b"\x55\xaa" and b"FAT" in head[:90]
