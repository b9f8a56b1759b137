"""Finds the glyph for a letter or a character, and keeps the latest ones out of flash."""

import io
from array import array

from wordchip import const
from wordchip.pack.container import Container
from wordchip.pack.glyphs import Glyphs
from wordchip.screen.drawing.style import CHARACTER_WIDTHS
from wordchip.screen.drawing.text import code_points

if False:
    from collections.abc import Sequence
    from typing import Any

_CACHE_SIZE = const(6144)  # an alphabet of tiles, and the text around it
_RENEWED_WITHIN = const(700)  # bytes from being overwritten, so that glyphs in use stay
FIRST_ASCII = 33
_RARE = const(b"MORE")  # too many glyphs, and too seldom drawn, to keep track of
# The screen's own font also has these ranges of Latin, Greek and Cyrillic, for other packs' titles.
EXTRAS = ((0xA1, 0x17F), (0x386, 0x3CE), (0x400, 0x45F))


def _index_in_extras(code: int) -> int:
    before = 0
    for first, last in EXTRAS:
        if first <= code <= last:
            return before + code - first
        before += last - first + 1
    return -1


def is_drawable(text: str) -> bool:
    """Whatever the pack and the language are."""
    return all(code < 0x7F or _index_in_extras(code) >= 0 for code in code_points(text))


class Face:
    """One section of glyphs. `picture` shows the one that the cache loaded last."""

    def __init__(self, framebuf: "Any", container: Container, tag: bytes, size: int) -> None:
        glyphs = self.glyphs = Glyphs(container, tag, size)
        self.width, self.height = glyphs.width, glyphs.height
        self.pixels = bytearray(glyphs.glyph_size)
        self.picture = framebuf.FrameBuffer(self.pixels, self.width, self.height, framebuf.GS4_HMSB)
        self.cached_at = array("I", bytes(4 * glyphs.count if tag != _RARE else 0))


class GlyphCache:
    """A ring of bytes, in which each new glyph overwrites the oldest."""

    def __init__(self) -> None:
        self._ring = io.BytesIO()  # unlike a slice, `readinto` copies with no garbage
        self._ring.seek(_CACHE_SIZE - 1)
        self._ring.write(b"\0")
        self._end = 2 * _CACHE_SIZE  # it only grows, and 0 is long past

    def load(self, face: Face, index: int) -> None:
        at = face.cached_at[index] if index < len(face.cached_at) else 0
        age = self._end - at
        if age <= _CACHE_SIZE:
            self._ring.seek(at % _CACHE_SIZE)
            self._ring.readinto(face.pixels)
        else:
            face.glyphs.read(index, face.pixels)
        if age > _CACHE_SIZE - _RENEWED_WITHIN and index < len(face.cached_at):
            face.cached_at[index] = self._keep(face.pixels)

    def _keep(self, pixels: bytearray) -> int:
        at = self._end
        if at % _CACHE_SIZE + len(pixels) > _CACHE_SIZE:
            at += _CACHE_SIZE - at % _CACHE_SIZE
        self._end = at + len(pixels)
        self._ring.seek(at % _CACHE_SIZE)
        self._ring.write(pixels)
        return at


class Font:
    """Text of one size: ASCII from the screen's own file, and the rest from whoever has it."""

    def __init__(
        self, framebuf: "Any", size: int, own: Container, others: "Sequence[Container | None]"
    ) -> None:
        self.advance = CHARACTER_WIDTHS[size]
        self._framebuf, self._size, self._own = framebuf, size, own
        self._extras: Face | None = None  # few screens need them
        self.ascii = Face(framebuf, own, b"FONT", size)
        having = [other for other in others if other and size in other.keys(b"FONT")]
        self._others = [Face(framebuf, other, b"FONT", size) for other in having]
        self._codes = [list(code_points(face.glyphs.characters())) for face in self._others]

    def load(self, cache: GlyphCache, code: int) -> Face:
        """The face whose picture now shows this character, or else a question mark."""
        if code >= 0x7F:
            for at in range(len(self._others)):
                if code in self._codes[at]:
                    cache.load(self._others[at], self._codes[at].index(code))
                    return self._others[at]
            index = _index_in_extras(code)
            if index >= 0 and (self._extras or self._size in self._own.keys(_RARE)):
                self._extras = self._extras or Face(self._framebuf, self._own, _RARE, self._size)
                cache.load(self._extras, index)
                return self._extras
            code = ord("?")
        cache.load(self.ascii, code - FIRST_ASCII)
        return self.ascii


def tile_faces(framebuf: "Any", pack: Container) -> list[Face]:
    """The pack's letters in each size, the largest first."""
    sizes = sorted(pack.keys(b"TILE"), reverse=True)
    if not sizes:
        raise pack.damaged("part.glyphs")
    return [Face(framebuf, pack, b"TILE", size) for size in sizes]
