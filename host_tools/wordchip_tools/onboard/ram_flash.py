"""Flash in RAM, for timing: a file's system calls would flatter whatever reads least."""

from wordchip_tools.onboard.flash import BLOCK_SIZE, FileFlash


class RamFlash(FileFlash):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        with open(path, "rb") as file:
            self._memory = memoryview(bytearray(file.read()))

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK_SIZE + offset
        buffer[:] = self._memory[start : start + len(buffer)]

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        start = block * BLOCK_SIZE + offset
        self._memory[start : start + len(buffer)] = buffer

    def erase(self, block: int) -> None:
        self.writeblocks(block, b"\xff" * BLOCK_SIZE)
