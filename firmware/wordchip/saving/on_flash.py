"""A save on a board's littlefs.

It has a folder of its own, since every write lengthens its folder's log, and each file that is
opened reads the logs of all the folders on its path.
"""

import os

from wordchip.saving.save_file import FILE_NAME, SaveFile, exists
from wordchip.saving.store import Store

if False:
    from typing import Any

FOLDER = "wordchip.saves"
SAVE = FOLDER + "/" + FILE_NAME
JOURNAL = FOLDER + "/journal"


class FlashFile(SaveFile):
    """Stays open and is overwritten, since littlefs makes all up to a flush one atomic step."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._file: Any = None

    def read(self) -> bytes:
        self.close()
        try:
            self._file = open(self.path, "r+b")
        except OSError:
            if exists(self.path):
                raise
            return b""
        size = self._file.seek(0, 2)
        self._file.seek(0)
        data: bytes = self._file.read(size)
        return data

    def write(self, data: bytes | bytearray) -> None:
        try:
            if not self._file:
                _make_folder()
                self._file = open(self.path, "r+b" if exists(self.path) else "wb")
            # MicroPython cannot truncate. It is one write, so that Ctrl-C cannot part it.
            # A bytearray is padded in place, which spares a copy of the whole save.
            data += bytes(max(0, self._file.seek(0, 2) - len(data)))
            self._file.seek(0)
            self._file.write(data)
            self._file.flush()
        except OSError:
            self.close()  # littlefs gives a file up after an error
            raise

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()


def open_store() -> Store:
    """The board's save. One that lies in the root, where format 1 had it, is moved in first."""
    save, journal = FlashFile(SAVE), FlashFile(JOURNAL)
    if exists(FILE_NAME):
        try:
            _make_folder()
            for file in (save, journal):
                if exists(file.path):
                    file.set_aside()
            os.rename(FILE_NAME, SAVE)
        except OSError:  # the flash is full, so it is used where it is
            return Store(FlashFile(FILE_NAME))
    return Store(save, journal)


def _make_folder() -> None:
    if not exists(FOLDER):
        os.mkdir(FOLDER)
