"""The file that holds a virtual board's flash."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.device.install import littlefs_image
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole
from wordchip_tools.installer.partitions import (
    BLOCK_SIZE,
    files_partition,
    littlefs_size,
    read_table,
)

_SMALLEST = 16 * BLOCK_SIZE
_LARGEST = 32 * 1024 * 1024


@dataclass(frozen=True)
class VirtualFlash:
    path: Path
    start: int  # of the filesystem, which runs to the end of the file

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """Two boards on one filesystem would ruin it."""
        import fcntl  # not at the top, where Windows would fail to import this module

        with self.path.open("r+b") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise ToolError(
                    f"Another virtual board is using {self.path}. Stop it, or name another file."
                ) from error
            yield


def open_flash(path: Path) -> VirtualFlash:
    """Accept a littlefs image or a whole one from `wordchip image`; format a new or blank one."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        write_whole(path, littlefs_image.build_image({}))
    if path.is_file() and path.stat().st_size <= _LARGEST:
        image = path.read_bytes()
        table = read_table(image)
        start = files_partition(table, len(image)).offset if table else 0
        size = len(image) - start
        is_erased = image.count(0xFF, start) == size
        if is_erased and size >= _SMALLEST:  # a board would format it
            image = image[:start] + littlefs_image.build_image({}, size)
            write_whole(path, image)
        if littlefs_size(image[start:]) == size:
            return VirtualFlash(path.resolve(), start)
    raise ToolError(
        f"{path} is not a flash image, and was left as it is. "
        "Name a new file, or one made by `wordchip image` or `wordchip simulate`."
    )
