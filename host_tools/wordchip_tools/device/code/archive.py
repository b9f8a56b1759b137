"""Writes the file that `wordchip/archive.py` reads. Only MicroPython can import that module."""

import struct
from collections.abc import Mapping
from pathlib import PurePosixPath
from zlib import crc32

ARCHIVE = "wordchip/code.bin"
_ENTRY = struct.Struct("<II")
_CHUNK = 252


def write_archive(modules: Mapping[str, bytes]) -> bytes:
    """`modules` goes by path in the package, as in `/rules/round.mpy`."""
    packages = {str(folder): b"" for path in modules for folder in PurePosixPath(path).parents}
    contents = packages | {path: _in_chunks(path, code) for path, code in modules.items()}
    offset = 2 + _ENTRY.size * len(contents)
    table = b""
    for path, data in contents.items():
        key = crc32(path.encode())
        assert key.to_bytes(4, "little") not in table, f"a search for {path} would stop early"
        table += _ENTRY.pack(key, offset if data else 0)
        offset += len(data)
    return len(table).to_bytes(2, "little") + table + b"".join(contents.values())


def _in_chunks(path: str, code: bytes) -> bytes:
    chunks, checksum = b"", crc32(path.encode())
    for start in range(0, len(code), _CHUNK):
        chunk = code[start : start + _CHUNK].ljust(_CHUNK, b"\0")
        checksum = crc32(chunk, checksum)
        chunks += chunk + checksum.to_bytes(4, "little")
    return chunks
