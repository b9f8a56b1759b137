"""Lets `import` read the compiled modules from one file.

Finding a file makes littlefs read every folder on its path, and `import` tries three names for
each module. With a file for each module, that is nine tenths of the flash reads of a start.

The file starts with the size of its table, in two bytes. The table has an entry for each module
and package. The modules follow in chunks, so that none has to fit in the heap whole. After each
chunk is the CRC of the path and the module so far, since damaged bytecode could crash the chip.
"""

import io
import struct
import sys
from binascii import crc32

import vfs
from micropython import const

_FILE_NAME = const("code.bin")
_ENTRY = const("<II")  # CRC of the path, and offset, which is 0 for a package
_CHUNK = const(252)  # bytes; `import` reads at most 255 at once
_GET_BUFFER_SIZE = const(11)
_SOUND = const(0x2144DF1C)  # the CRC of any bytes followed by their own CRC

_MOUNT_POINT = const("/.wc")  # short, since the path of each module stays in the heap
_PACKAGE_STAT = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_MODULE_STAT = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_NO_SUCH_FILE = const(2)
_OVERRIDABLE = const(
    ("array", "binascii", "io", "json", "os", "random", "select", "struct", "time")
)


class _Chunks(io.IOBase):
    """The stream that `import` reads. It stops by itself at the end of a module."""

    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")
        self.checksum = 0
        self._path = path
        self._expected = bytearray(4)

    def ioctl(self, request: int, argument: int) -> int:
        return _CHUNK if request == _GET_BUFFER_SIZE else 0

    def readinto(self, data: bytearray) -> int:
        size = self.file.readinto(data) + self.file.readinto(self._expected)
        self.checksum = crc32(data, self.checksum)
        if size != _CHUNK + 4 or crc32(self._expected, self.checksum) != _SOUND:
            raise ImportError(self._path + " is damaged. Run `wordchip flash`.")
        return _CHUNK


class Archive:
    """As much of a filesystem as `import` needs."""

    def __init__(self, path: str) -> None:
        self._chunks = _Chunks(path)
        self._file = self._chunks.file
        self._table = self._file.read(int.from_bytes(self._file.read(2), "little"))

    def mount(self, *flags: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def ilistdir(self, path: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        return _MODULE_STAT if self._offset_of(path) else _PACKAGE_STAT

    def open(self, path: str, mode: str) -> _Chunks:
        self._file.seek(self._offset_of(path))
        self._chunks.checksum = crc32(path)
        return self._chunks

    def _offset_of(self, path: str) -> int:
        at = -1 if path.endswith(".py") else self._table.find(struct.pack("<I", crc32(path)))
        if at < 0:
            raise OSError(_NO_SUCH_FILE)
        offset: int = struct.unpack_from(_ENTRY, self._table, at)[1]
        return offset


def mount(path: str) -> str:
    """Mount the archive in the package's folder, and return where the package's modules now are."""
    _remember_built_ins()
    try:
        vfs.umount(_MOUNT_POINT)
    except OSError:
        pass  # as at every first import
    vfs.mount(Archive(path + "/" + _FILE_NAME), _MOUNT_POINT)
    return _MOUNT_POINT


def _remember_built_ins() -> None:
    """Otherwise each `import os` would search the flash for an os.py that overrides it."""
    search_path = sys.path[:]
    sys.path[:] = [".frozen"]
    try:
        for name in _OVERRIDABLE:
            sys.modules[name] = __import__(name)
    finally:
        sys.path[:] = search_path
