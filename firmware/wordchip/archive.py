"""Lets `import` read the compiled modules from one file.

Finding a file makes littlefs read every folder on its path, and `import` tries three names for
each module. With a file for each module, that is nine tenths of the flash reads of a start.

The file starts with the size of its table, in two bytes. The table has an entry for each module
and package, and the modules follow.
"""

import io
import struct
import sys
from binascii import crc32

import vfs
from micropython import const

_FILE_NAME = const("code.bin")
_ENTRY = const("<IIHI")  # CRC of the path, offset, size (0 for a package), CRC of the module

_MOUNT_POINT = const("/.wc")  # short, since the path of each module stays in the heap
_PACKAGE_STAT = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_MODULE_STAT = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_NO_SUCH_FILE = const(2)
_OVERRIDABLE = const(
    ("array", "binascii", "io", "json", "os", "random", "select", "struct", "time")
)


class Archive:
    """As much of a filesystem as `import` needs."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._file = open(path, "rb")
        self._table = self._file.read(int.from_bytes(self._file.read(2), "little"))
        self._chunk = memoryview(bytearray(256))

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def ilistdir(self, path: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        size = self._entry(path)[2]
        return _MODULE_STAT if size else _PACKAGE_STAT

    def open(self, path: str, mode: str) -> io.BytesIO:
        """The module is checked whole first, since damaged bytecode could crash the chip."""
        _, offset, size, expected = self._entry(path)
        module = io.BytesIO(size)  # `import` closes it, which frees it with no collection
        self._file.seek(offset)
        checksum = 0
        for left in range(size, 0, -len(self._chunk)):
            chunk = self._chunk[:left]
            self._file.readinto(chunk)
            checksum = crc32(chunk, checksum)
            module.write(chunk)
        if checksum != expected:
            raise ImportError(self._path + " is damaged. Run `wordchip flash`.")
        module.seek(0)
        return module

    def _entry(self, path: str) -> "tuple[int, ...]":
        at = -1 if path.endswith(".py") else self._table.find(struct.pack("<I", crc32(path)))
        if at < 0:
            raise OSError(_NO_SUCH_FILE)
        return struct.unpack_from(_ENTRY, self._table, at)


def mount(package_folder: str) -> str:
    """Mount the archive in that folder, and return where the package's modules now are."""
    _remember_built_ins()
    try:
        vfs.umount(_MOUNT_POINT)
    except OSError:
        pass  # as at every first import
    vfs.mount(Archive(package_folder + "/" + _FILE_NAME), _MOUNT_POINT)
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
