"""Where a save is kept. A board, a computer and a browser each pass in their own kind."""

import os

FILE_NAME = "wordchip.sav"


def exists(path: str) -> bool:
    """By trying, since the ports disagree on the number of the error for a missing file."""
    try:
        os.stat(path)
    except OSError:
        return False
    return True


class SaveFile:
    """Bytes that are replaced whole or not at all. Every method may raise OSError."""

    def __init__(self, path: str) -> None:
        self.path = path

    def read(self) -> bytes:
        """What was last written, perhaps with zeros after it. Nothing, if there is no file."""
        raise NotImplementedError

    def write(self, data: bytes | bytearray) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass

    def set_aside(self) -> str:
        """Move the file to a name that is free, and return that name."""
        self.close()
        number = 1
        while exists(f"{self.path}.{number}"):
            number += 1
        os.rename(self.path, f"{self.path}.{number}")
        return f"{self.path}.{number}"
