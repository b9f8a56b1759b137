"""Draws a frame's items into a strip of pixels, with smooth edges."""

import struct

from wordchip import const
from wordchip.pack.container import Container
from wordchip.pack.glyphs import Glyphs
from wordchip.screen.frame import ITEM, ITEM_SIZE, LABEL, NO_LETTER
from wordchip.screen.style import CHARACTER_WIDTHS, PAPER, TEXT

if False:
    from typing import Any

_SOLID = const(15)  # of a 4-bit pixel
_MAX_MASKS = const(7)


def _blend(back: int, front: int, level: int) -> int:
    """RGB565, byte-swapped: framebuf stores the low byte first, and the panel wants the high."""
    red, green, blue = (
        ((back >> shift & 255) * (_SOLID - level) + (front >> shift & 255) * level) // _SOLID
        for shift in (16, 8, 0)
    )
    color = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return color >> 8 | (color & 255) << 8


class Painter:
    def __init__(
        self, framebuf: "Any", font: Container, pack: Container | None, palette: "tuple[int, ...]"
    ) -> None:
        self.pack = pack
        self.palette = palette
        self.colors = [_blend(0, color, _SOLID) for color in palette]
        self._framebuf = framebuf
        self._ramps: dict[int, Any] = {}
        self._masks: dict[tuple[int, int, int], Any] = {}
        self._fonts = {size: Glyphs(font, b"FONT", size) for size in CHARACTER_WIDTHS}
        self._tiles: list[Glyphs] = []  # largest first
        self._pack_font = self._fonts[TEXT]
        if pack:
            self._pack_font = Glyphs(pack, b"FONT", TEXT)
            self._tiles = [
                Glyphs(pack, b"TILE", n) for n in sorted(pack.keys(b"TILE"), reverse=True)
            ]
            if not self._tiles:
                raise pack.damaged("no glyphs")
        self._pixels = {
            glyphs: bytearray(glyphs.glyph_size)
            for glyphs in self._tiles + [self._pack_font] + list(self._fonts.values())
        }

    def draw(self, strip: "Any", item: bytearray, left: int, top: int) -> None:
        """`left` and `top` are where the strip lies on the screen."""
        _, _, x, y, width, height, fill, border, ink, radius, letter = struct.unpack_from(
            ITEM, item
        )
        x -= left
        y -= top
        if letter == LABEL:
            self._text(strip, x, y, str(item[ITEM_SIZE:], "utf-8"), radius, ink, fill)
            return
        self._shape(strip, x, y, width, height, radius, border, PAPER)
        if fill != border:
            self._shape(strip, x + 1, y + 1, width - 2, height - 2, radius - 1, fill, border)
        if letter != NO_LETTER:
            for glyphs in self._tiles:  # the largest that fits, or else the smallest
                if glyphs.width <= width - 2 and glyphs.height <= height:
                    break
            x += (width - glyphs.width + 1) // 2
            self._glyph(strip, x, y + (height - glyphs.height) // 2, glyphs, letter, ink, fill)

    def _text(
        self, strip: "Any", x: int, y: int, text: str, size: int, ink: int, behind: int
    ) -> None:
        for at in range(len(text)):
            character = text[at : at + 1]  # unlike an index, a slice is not kept for good
            if character != " ":
                glyphs = self._fonts[size] if character < "\x80" else self._pack_font
                index = glyphs.characters.find(character)
                if index < 0:
                    glyphs = self._fonts[size]
                    index = glyphs.characters.find("?")
                self._glyph(strip, x, y, glyphs, index, ink, behind)
            x += CHARACTER_WIDTHS[size]

    def _glyph(
        self, strip: "Any", x: int, y: int, glyphs: Glyphs, index: int, ink: int, behind: int
    ) -> None:
        pixels = self._pixels[glyphs]
        glyphs.read(index, pixels)
        source = self._framebuf.FrameBuffer(
            pixels, glyphs.width, glyphs.height, self._framebuf.GS4_HMSB
        )
        strip.blit(source, x, y, self.colors[behind], self._ramp(ink, behind))

    def _shape(
        self,
        strip: "Any",
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        color: int,
        behind: int,
    ) -> None:
        radius = min(radius, (min(width, height) + 1) // 2)
        if radius < 2:
            strip.fill_rect(x, y, width, height, self.colors[color])
        else:
            mask = self._mask(width, height, radius)
            strip.blit(mask, x, y, self.colors[behind], self._ramp(color, behind))

    def _ramp(self, ink: int, behind: int) -> "Any":
        """The 16 shades from one colour to another, as the palette that `blit` takes."""
        key = ink << 4 | behind
        if key not in self._ramps:
            ramp = self._framebuf.FrameBuffer(bytearray(32), 16, 1, self._framebuf.RGB565)
            for level in range(_SOLID + 1):
                ramp.pixel(level, 0, _blend(self.palette[behind], self.palette[ink], level))
            self._ramps[key] = ramp
        return self._ramps[key]

    def _mask(self, width: int, height: int, radius: int) -> "Any":
        key = (width, height, radius)
        if key not in self._masks:
            if len(self._masks) == _MAX_MASKS:
                self._masks.clear()
            pixels = bytearray((width + 1) // 2 * height)
            mask = self._framebuf.FrameBuffer(pixels, width, height, self._framebuf.GS4_HMSB)
            mask.fill_rect(0, 0, width, height, _SOLID)
            diameter = min(2 * radius, width, height)
            for x in range(radius):
                for y in range(radius):
                    # In half pixels. Near the rim, (r² - d²) / 2r is the distance inside it.
                    inside = diameter**2 - (diameter - 2 * x - 1) ** 2 - (diameter - 2 * y - 1) ** 2
                    level = max(0, min(_SOLID, 8 + 4 * inside // diameter))
                    for column in (x, width - 1 - x):
                        mask.pixel(column, y, level)
                        mask.pixel(column, height - 1 - y, level)
            self._masks[key] = mask
        return self._masks[key]
