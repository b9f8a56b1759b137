"""A save on a computer, or on any filesystem where only a rename is atomic."""

import os

from wordchip.saving.save_file import SaveFile, exists

# On Windows, only `replace` may rename over a file. MicroPython has only `rename`.
_replace = getattr(os, "replace", os.rename)


class DiskFile(SaveFile):
    def read(self) -> bytes:
        if not exists(self.path):
            return b""
        with open(self.path, "rb") as file:
            data: bytes = file.read()
        return data

    def write(self, data: bytes | bytearray) -> None:
        draft = self.path + ".tmp"
        try:
            with open(draft, "wb") as file:
                file.write(data)
            _replace(draft, self.path)
        finally:
            if exists(draft):
                os.remove(draft)
