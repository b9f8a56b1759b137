"""Where things lie in an ESP32's flash: the partition table, and the filesystem it leaves."""

import struct

BLOCK_SIZE = 4096
TABLE_OFFSET = 0x8000
TABLE_END = 0x9000
FILESYSTEM_HEAD = 2 * BLOCK_SIZE  # littlefs keeps its superblock in either of two blocks

_ENTRY = "<2sBBII16sI"  # magic, type, subtype, offset, size, label, flags
_ENTRY_MAGIC = b"\xaa\x50"
_APPLICATION = 0
_FILE_LABELS = (b"vfs", b"ffat")
_SUPERBLOCK = "<8s8s8sII"  # revision and tag, magic, tag and version, block size, blocks


class Partition:
    def __init__(
        self, offset: int, size: int, label: bytes = b"vfs", is_application: bool = False
    ) -> None:
        self.offset = offset
        self.size = size
        self.end = offset + size
        self.label = label
        self.is_application = is_application


def read_table(flash: bytes) -> "list[Partition]":
    """The partitions of a flash whose contents start with `flash`; none if it has no table."""
    partitions = []
    if len(flash) >= TABLE_END:
        for at in range(TABLE_OFFSET, TABLE_END, struct.calcsize(_ENTRY)):
            magic, kind, _, offset, size, label, _ = struct.unpack_from(_ENTRY, flash, at)
            if magic != _ENTRY_MAGIC:
                break
            partitions.append(Partition(offset, size, label.split(b"\0")[0], kind == _APPLICATION))
    return partitions


def files_partition(table: "list[Partition]", flash_size: int) -> Partition:
    """Where MicroPython keeps files. Since 1.26 that is whatever the table leaves over."""
    for partition in table:
        if partition.label in _FILE_LABELS:
            return partition
    start = max(partition.end for partition in table)
    return Partition(start, max(flash_size - start, 0))


def littlefs_size(head: bytes) -> "int | None":
    """The size that the littlefs starting with `head` was formatted for, if it is one."""
    for offset in (0, BLOCK_SIZE):
        if len(head) >= offset + struct.calcsize(_SUPERBLOCK):
            _, magic, _, block_size, blocks = struct.unpack_from(_SUPERBLOCK, head, offset)
            if magic == b"littlefs" and block_size == BLOCK_SIZE:
                return int(blocks * BLOCK_SIZE)
    return None


def is_fat(head: bytes) -> bool:
    """MicroPython formatted boards as FAT before 1.13, and still mounts those."""
    return head[510:512] == b"\x55\xaa" and b"FAT" in head[:90]
