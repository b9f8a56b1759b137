"""The one font: 6 x 10 pixels, for Latin, Greek, Cyrillic and Hebrew.

Its section has *blocks* of 64 characters side by side, each a picture in the panel's own format.
"""

from wordchip import const
from wordchip.screen.mono.look import ADVANCE, LINE

if False:
    from typing import Any

    from wordchip.pack.container import Container

TAG = b"MONO"
IN_BLOCK = 64
# Up to U+05FF, the letters with two accents from U+1E00, and punctuation from U+2000.
BLOCKS = tuple(range(24)) + (120, 121, 122, 123, 128)
_BLOCK_SIZE = const(768)
_MOST_KEPT = const(6)


class MonoFont:
    def __init__(self, framebuf: "Any", container: "Container") -> None:
        self._framebuf = framebuf
        self._container = container
        self._start = container.locate(TAG)[0]
        self._blocks: dict[int, Any] = {}
        self._cell = framebuf.FrameBuffer(bytearray(2 * ADVANCE), ADVANCE, LINE, framebuf.MONO_VLSB)

    def has(self, code: int) -> bool:
        return code // IN_BLOCK in BLOCKS

    def glyph(self, code: int) -> "Any":
        """The picture of that character, or of a question mark, until the next call."""
        block = self._blocks.get(code // IN_BLOCK)
        if not block:
            code = code if self.has(code) else ord("?")
            block = self._blocks.get(code // IN_BLOCK) or self._read(code // IN_BLOCK)
        self._cell.blit(block, -ADVANCE * (code % IN_BLOCK), 0)
        return self._cell

    def forget(self) -> None:
        self._blocks.clear()

    def _read(self, number: int) -> "Any":
        if len(self._blocks) == _MOST_KEPT:
            self.forget()
        pixels, framebuf = bytearray(_BLOCK_SIZE), self._framebuf
        at = self._start + BLOCKS.index(number) * _BLOCK_SIZE
        self._container.read_into(at, pixels, _BLOCK_SIZE)
        block = framebuf.FrameBuffer(pixels, ADVANCE * IN_BLOCK, LINE, framebuf.MONO_VLSB)
        self._blocks[number] = block
        return block
