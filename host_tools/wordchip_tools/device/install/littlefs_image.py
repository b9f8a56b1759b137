"""littlefs images with the parameters of MicroPython's ESP32 port."""

import posixpath
from collections.abc import Mapping

import littlefs

from wordchip_tools.errors import ToolError
from wordchip_tools.installer.partitions import BLOCK_SIZE

DEFAULT_SIZE = 2 * 1024 * 1024  # what is left for files on a 4 MB board
_DISK_VERSION = 0x0002_0001


def _filesystem(image: bytearray) -> littlefs.LittleFS:
    return littlefs.LittleFS(
        context=littlefs.UserContext(buffer=image),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(image) // BLOCK_SIZE,
        read_size=32,
        prog_size=32,
        cache_size=128,
        lookahead_size=32,
        block_cycles=100,
        disk_version=_DISK_VERSION,
    )


def build_image(files: Mapping[str, bytes], size: int = DEFAULT_SIZE) -> bytes:
    """A formatted filesystem of `size` bytes that holds `files`, keyed by relative path."""
    image = bytearray(b"\xff" * size)
    filesystem = _filesystem(image)
    filesystem.format()
    filesystem.mount()
    try:
        for path, data in files.items():
            if folder := posixpath.dirname(path):
                filesystem.makedirs(folder, exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(data)
    except littlefs.LittleFSError as error:
        total = sum(map(len, files.values()))
        raise ToolError(
            f"The files ({total // 1024} KB) do not go into a {size // 1024} KB filesystem "
            f"({error.name}). Leave a pack out, or use a larger flash."
        ) from error
    return bytes(image)


def read_image(image: bytes) -> dict[str, bytes]:
    """Every file in an image, keyed by relative path."""
    filesystem = _filesystem(bytearray(image))
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with filesystem.open(path, "rb") as file:
                files[path.lstrip("/")] = bytes(file.read())
    return files
