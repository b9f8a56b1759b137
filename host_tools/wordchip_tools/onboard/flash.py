"""A file as a flash chip, so that the unix port runs on real littlefs as a board does."""

import os
import sys

import vfs

BLOCK_SIZE = 4096
_BLOCK_COUNT = 4  # ioctl operations
_BLOCK_BYTES = 5
_ERASE = 6
_ERASED = b"\xff" * 256


class FileFlash:
    """A block device that counts its calls. It takes next to none of the heap."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "r+b")
        self._blocks: int = self._file.seek(0, 2) // BLOCK_SIZE
        self.reads = self.writes = self.erases = self.bytes_moved = 0

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self.reads += 1
        self.bytes_moved += len(buffer)
        self._file.seek(block * BLOCK_SIZE + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        self.writes += 1
        self.bytes_moved += len(buffer)
        self._file.seek(block * BLOCK_SIZE + offset)
        self._file.write(buffer)

    def erase(self, block: int) -> None:
        self._file.seek(block * BLOCK_SIZE)
        for _ in range(BLOCK_SIZE // len(_ERASED)):
            self._file.write(_ERASED)

    def ioctl(self, operation: int, argument: int) -> int:
        if operation == _ERASE:
            self.erases += 1
            self.erase(argument)
        elif operation == _BLOCK_COUNT:
            return self._blocks
        elif operation == _BLOCK_BYTES:
            return BLOCK_SIZE
        return 0


def mount_as_root(flash: object) -> None:
    """Swap this computer's files for the flash's. Import and open what you need first."""
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash), "/")  # type: ignore[abstract, arg-type]
    os.chdir("/")
    sys.path[:] = ["", ".frozen", "/lib"]
