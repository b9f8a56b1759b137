"""Draws a frame's items into a strip of pixels. It runs for every item of every strip, so it
allocates nothing, and reads items and looks in the packed form that `frame` and `style` give."""

from wordchip.pack.container import Container, PackError
from wordchip.screen.drawing.fonts import FIRST_ASCII, Face, Font, GlyphCache, tile_faces
from wordchip.screen.drawing.frame import ITEM_SIZE, PICTURE, Frame
from wordchip.screen.drawing.shapes import Masks, Shades
from wordchip.screen.drawing.style import PAPER, TEXT, TITLE

if False:
    from collections.abc import Sequence
    from typing import Any


class Painter:
    def __init__(self, framebuf: "Any", own_font: Container) -> None:
        self.framebuf = framebuf
        self._own_font = own_font
        self._cache = GlyphCache()
        self._masks = Masks(framebuf)
        self._shades = Shades(framebuf)
        self._pack: Container | None = None
        self._catalogue: Container | None = None
        self._fonts: dict[int, Font] = {}
        self._tiles: list[Face] = []

    def prepare(
        self, pack: Container | None, catalogue: Container | None, palette: "tuple[int, ...]"
    ) -> bool:
        """Take glyphs and colours from these. True if that changes how anything looks."""
        changed = palette is not self._shades.palette
        if changed:
            self._shades.use(palette)
        if pack is self._pack and catalogue is self._catalogue and self._fonts:
            return changed
        self._fonts, self._tiles = {}, []  # to make room for the new ones
        self._tiles = tile_faces(self.framebuf, pack) if pack else []
        self._pack, self._catalogue = pack, catalogue
        self.font(TEXT)
        return True

    def font(self, size: int) -> Font:
        if size not in self._fonts:
            try:
                font = Font(self.framebuf, size, self._own_font, (self._catalogue, self._pack))
            except PackError:  # the game's own font has most of what a catalogue's has
                font = Font(self.framebuf, size, self._own_font, (self._pack,))
            self._fonts[size] = font
        return self._fonts[size]

    def forget_titles(self) -> None:
        """The game screen has none, and their font takes heap."""
        self._fonts.pop(TITLE, None)

    def keep_only(self, pack: Container) -> None:
        """Let go of what was made for any other pack."""
        if pack is not self._pack:
            self.forget()

    def forget(self) -> None:
        """Let go of all that can be made again."""
        self._fonts, self._tiles = {}, []
        self._masks = Masks(self.framebuf)

    def paint(
        self, frame: Frame, strip: "Any", left: int, top: int, right: int, bottom: int
    ) -> None:
        """Fill `strip`, which is that area of the screen."""
        strip.fill_rect(0, 0, right - left, bottom - top, self._shades.colors[PAPER])
        for part in frame.parts:
            if part.first_row >= bottom or part.end_row <= top:
                continue
            items = part.items
            at, end = 0, len(items)
            while at < end:
                x, y = items[at], items[at + 1]
                if (
                    y < bottom
                    and y + items[at + 3] > top
                    and x < right
                    and x + items[at + 2] > left
                ):
                    paint, content = items[at + 4], items[at + 5]
                    if content is None or isinstance(content, int):
                        self.tile(
                            strip, x - left, y - top, items[at + 2], items[at + 3], paint, content
                        )
                    elif paint == PICTURE:
                        content(self, strip, x - left, y - top, bottom - top)
                    else:
                        self._text(strip, x - left, y - top, right - left, paint, content)
                at += ITEM_SIZE

    def color(self, index: int) -> int:
        return self._shades.colors[index]

    def tile(
        self, strip: "Any", x: int, y: int, width: int, height: int, paint: int, letter: int | None
    ) -> None:
        shades = self._shades
        colors = shades.colors
        fill, border, radius = paint & 15, paint >> 4 & 15, paint >> 12
        if radius:
            radius = min(radius, (min(width, height) + 1) >> 1)
        if radius < 2:
            strip.fill_rect(x, y, width, height, colors[border])
        else:
            # A wide shape is a small mask at each end, and plain between them.
            ends = 2 * radius if width > 4 * radius else width
            mask, ramp = self._masks.rounded(ends, height, radius), shades.ramp(border, PAPER)
            strip.blit(mask, x, y, colors[PAPER], ramp)
            if ends != width:
                strip.blit(mask, x + width - ends, y, colors[PAPER], ramp)
                strip.fill_rect(x + radius, y, width - ends, height, colors[border])
        if fill != border:  # outlined tiles are all but square, so their inside has plain corners
            strip.fill_rect(x + 1, y + 1, width - 2, height - 2, colors[fill])
        if letter is not None:
            for face in self._tiles:  # the largest that fits, or else the smallest
                if face.width <= width - 2 and face.height <= height:
                    break
            self._cache.load(face, letter)
            x += (width - face.width + 1) >> 1
            y += (height - face.height) >> 1
            strip.blit(face.picture, x, y, colors[fill], shades.ramp(paint >> 8 & 15, fill))

    def _text(
        self, strip: "Any", x: int, y: int, right: int, paint: int, codes: "Sequence[int]"
    ) -> None:
        font, cache = self.font(paint >> 12), self._cache
        behind = self._shades.colors[paint & 15]
        ramp = self._shades.ramp(paint >> 8 & 15, paint & 15)
        advance, ascii_face = font.advance, font.ascii
        for code in codes:
            if code > 32 and -advance <= x < right:
                if code < 0x7F:  # as `font.load` would, which is a slow call
                    cache.load(ascii_face, code - FIRST_ASCII)
                    strip.blit(ascii_face.picture, x, y, behind, ramp)
                else:
                    strip.blit(font.load(cache, code).picture, x, y, behind, ramp)
            x += advance
