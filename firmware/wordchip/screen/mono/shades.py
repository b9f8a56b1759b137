"""Turns a pack's pictures, which have sixteen shades or colours, into one bit."""

from wordchip import const
from wordchip.pack.emoji import COLORS, PALETTE_SIZE, SIDE
from wordchip.pack.glyphs import Glyphs
from wordchip.screen.mono.look import TILE

if False:
    from collections.abc import Sequence
    from typing import Any

    from wordchip.pack.container import Container

_HALF_INK = const(b"\x06\x06\x06\x06")
# Of 31, for each pixel of a square of four. The grey behind an emoji is below them all.
_DITHER = const(b"\x0e\x16\x1a\x11")


def packs_tile(framebuf: "Any", pack: "Container", face: int) -> "Any":
    """The pack's own smallest glyph, without the rows that a tile has no room for."""
    glyphs = Glyphs(pack, b"TILE", min(pack.keys(b"TILE")))
    pixels = bytearray(glyphs.glyph_size)
    glyphs.read(face, pixels)
    first = max(0, glyphs.height - TILE - 1) * glyphs.width // 2
    return _one_bit(framebuf, pixels[first:], glyphs.width, TILE, range(COLORS), _HALF_INK)


class Emoji:
    def __init__(self, record: bytearray) -> None:
        self._record = record
        self._picture: Any = None

    def paint(self, painter: "Any", strip: "Any", x: int, y: int, strip_height: int) -> None:
        if not self._picture:
            record = self._record
            colors = [record[at] << 8 | record[at + 1] for at in range(0, PALETTE_SIZE, 2)]
            light = [max(color >> 11, color >> 6 & 31, color & 31) for color in colors]
            pixels = record[PALETTE_SIZE:]
            self._picture = _one_bit(painter.framebuf, pixels, SIDE, SIDE, light, _DITHER)
        strip.blit(self._picture, x, y)


def _one_bit(
    framebuf: "Any",
    pixels: bytearray,
    width: int,
    height: int,
    light: "Sequence[int]",
    least: bytes,
) -> "Any":
    bits = bytearray((height + 7) // 8 * width)
    for at in range(min(2 * len(pixels), width * height)):
        y, x = divmod(at, width)
        shade = pixels[at // 2] & 15 if at % 2 else pixels[at // 2] >> 4
        if light[shade] > least[y % 2 * 2 + x % 2]:
            bits[y // 8 * width + x] |= 1 << y % 8
    return framebuf.FrameBuffer(bits, width, height, framebuf.MONO_VLSB)
