"""Pictures of letters, 4 bits a pixel."""

import struct

from wordchip import const
from wordchip.pack.container import Container

HEADER = "<BBHH"  # width (even), height, glyphs, bytes of characters
HEADER_SIZE = 6
_MAX_GLYPH_SIZE = const(1024)


class Glyphs:
    """One size. TILE sections go by letter; FONT sections list their characters."""

    def __init__(self, container: Container, tag: bytes, size: int) -> None:
        offset, section_size, _ = container.locate(tag, size)
        width, height, count, text_size = struct.unpack(HEADER, container.read(offset, HEADER_SIZE))
        self.width: int = width
        self.height: int = height
        self.count: int = count
        self.glyph_size = self.width // 2 * self.height
        self._start: int = offset + HEADER_SIZE + text_size
        expected = HEADER_SIZE + text_size + count * self.glyph_size
        if width % 2 or not 0 < self.glyph_size <= _MAX_GLYPH_SIZE or section_size != expected:
            raise container.damaged("part.glyphs")
        self._container = container
        self._text_size: int = text_size

    def characters(self) -> str:
        text = self._container.read(self._start - self._text_size, self._text_size)
        return self._container.text_fields(text)[0]

    def read(self, index: int, pixels: "bytearray | memoryview") -> None:
        if index >= self.count:
            raise self._container.damaged("part.glyphs")
        self._container.read_into(self._start + index * self.glyph_size, pixels, self.glyph_size)
