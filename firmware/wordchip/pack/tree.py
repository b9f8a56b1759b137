"""The solver's stored strategy: which guess follows which marks."""

import struct

from wordchip.pack.container import Container

NORMAL_TREE = b"TREE"
HARD_TREE = b"HARD"
KEY = ">HBH"  # parent node, then 24 bits of marks; big-endian, so that keys sort as bytes
KEY_SIZE = 5
ROOT = 0


def node_key(parent: int, marks: int) -> bytes:
    return struct.pack(KEY, parent, marks >> 16, marks & 0xFFFF)


class Tree:
    def __init__(self, container: Container, length: int, tag: bytes = NORMAL_TREE) -> None:
        self._container = container
        self._length = length
        self._start, size, _ = container.locate(tag, length)
        self.nodes = size // (KEY_SIZE + length)

    def guess(self, node: int) -> bytes:
        return self._container.read(self._offset(node) + KEY_SIZE, self._length)

    def child(self, node: int, marks: int) -> int | None:
        wanted = node_key(node, marks)
        low, high = ROOT + 1, self.nodes
        while low < high:
            middle = (low + high) // 2
            key = self._container.read(self._offset(middle), KEY_SIZE)
            if key == wanted:
                return middle
            if key < wanted:
                low = middle + 1
            else:
                high = middle
        return None

    def _offset(self, node: int) -> int:
        return self._start + node * (KEY_SIZE + self._length)
