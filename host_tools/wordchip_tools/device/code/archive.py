"""Writes the file that `wordchip/archive.py` reads. Only MicroPython can import that module."""

import struct
from collections.abc import Mapping
from pathlib import PurePosixPath
from zlib import crc32

ARCHIVE = "wordchip/code.bin"
_ENTRY = struct.Struct("<IIHI")


def write_archive(modules: Mapping[str, bytes]) -> bytes:
    """`modules` goes by path in the package, as in `/rules/round.mpy`."""
    packages = {str(folder): b"" for path in modules for folder in PurePosixPath(path).parents}
    contents = {**packages, **modules}
    offset = 2 + _ENTRY.size * len(contents)
    table = b""
    for path, data in contents.items():
        key = crc32(path.encode())
        assert key.to_bytes(4, "little") not in table, f"a search for {path} would stop early"
        table += _ENTRY.pack(key, offset, len(data), crc32(data))
        offset += len(data)
    return len(table).to_bytes(2, "little") + table + b"".join(contents.values())
