"""Draws a frame's items in one bit: every colour is lit, except those of the page and its cards."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.screen.drawing.frame import ITEM_SIZE, PICTURE
from wordchip.screen.drawing.style import CARD
from wordchip.screen.mono.font import MonoFont
from wordchip.screen.mono.look import ADVANCE, LINE

if False:
    from collections.abc import Sequence
    from typing import Any

    from wordchip.pack.container import Container
    from wordchip.screen.mono.look import MonoFrame

_PACKS_TILE = on_demand("screen.mono.shades:packs_tile")
_NARROWEST_RING = const(9)  # in a narrower one, the sides would touch the letter


class MonoPainter:
    def __init__(self, framebuf: "Any", own_font: "Container") -> None:
        self.framebuf = framebuf
        self._font = MonoFont(framebuf, own_font)
        self._negative = framebuf.FrameBuffer(bytearray(b"\1\0"), 2, 1, framebuf.MONO_VLSB)
        self._pack: Container | None = None
        self._packs_tiles: dict[int, Any] = {}

    def prepare(self, pack: "Container | None", catalogue: object, palette: object) -> bool:
        """True if the pack is another."""
        if pack is self._pack:
            return False
        self.forget()
        self._pack = pack
        return True

    def keep_only(self, pack: "Container") -> None:
        if pack is not self._pack:
            self.forget()

    def forget(self) -> None:
        self._pack, self._packs_tiles = None, {}
        self._font.forget()

    def forget_titles(self) -> None:
        """They have no font of their own."""

    def paint(
        self, frame: "MonoFrame", strip: "Any", left: int, top: int, right: int, bottom: int
    ) -> None:
        """Fill `strip`, which is that area of the screen."""
        strip.fill_rect(0, 0, right - left, bottom - top, 0)
        for part in frame.parts:
            if part.first_row >= bottom or part.end_row <= top:
                continue
            items = part.items
            for at in range(0, len(items), ITEM_SIZE):
                x, y = items[at] - left, items[at + 1] - top
                if -items[at + 2] < x < right - left and -items[at + 3] < y < bottom - top:
                    self._item(frame, strip, x, y, items, at)

    def _item(
        self, frame: "MonoFrame", strip: "Any", x: int, y: int, items: "list[Any]", at: int
    ) -> None:
        width, height, paint, content = items[at + 2], items[at + 3], items[at + 4], items[at + 5]
        is_solid = paint & 15 > CARD
        if paint == PICTURE:
            content(self, strip, x, y, 0)
        elif not (content is None or isinstance(content, int)):
            self._text(strip, x, y, content, is_solid)
        else:
            if paint >> 4 & 15 > CARD and not is_solid:
                _outline(strip, x, y, width, height, paint >> 12)
            elif is_solid or content is None:
                strip.fill_rect(x, y, width, height, is_solid)
            if content is not None:
                self._letter(
                    frame, strip, x + width // 2, y + (height - LINE + 1) // 2, content, is_solid
                )

    def _letter(
        self, frame: "MonoFrame", strip: "Any", middle: int, y: int, face: int, is_dark: bool
    ) -> None:
        codes = frame.faces[face]
        if len(codes) <= 2 and self._font.has(codes[0]) and not 0x300 <= codes[-1] < 0x370:
            self._text(strip, middle + 1 - len(codes) * ADVANCE // 2, y, codes, is_dark)
            return
        if face not in self._packs_tiles:  # another script, or an accent that stands apart
            self._packs_tiles[face] = load(_PACKS_TILE)(self.framebuf, self._pack, face)
        self._blit(strip, self._packs_tiles[face], middle - 4, y - 1, is_dark)

    def _text(self, strip: "Any", x: int, y: int, codes: "Sequence[int]", is_dark: bool) -> None:
        for code in codes:
            if code > 32:
                self._blit(strip, self._font.glyph(code), x, y, is_dark)
            x += ADVANCE

    def _blit(self, strip: "Any", picture: "Any", x: int, y: int, is_dark: bool) -> None:
        if is_dark:
            strip.blit(picture, x, y, 1, self._negative)
        else:
            strip.blit(picture, x, y, 0)


def _outline(strip: "Any", x: int, y: int, width: int, height: int, radius: int) -> None:
    """A ring has its corners cut. A narrow one is open at the sides."""
    is_open = radius > 0 and width < _NARROWEST_RING and height > LINE
    cut = 1 if is_open else min(radius, (width - 1) // 3)
    for down in (0, 1):
        strip.fill_rect(x + cut, y + down * (height - 1), width - 2 * cut, 1, 1)
        side = x + down * (width - 1)
        strip.fill_rect(side, y + cut, 1, 1 if is_open else height - 2 * cut, 1)
        strip.fill_rect(side, y + height - 3, 1, 2 * is_open, 1)
        if cut == 2:
            strip.fill_rect(x + 1, y + 1 + down * (height - 3), 1, 1, 1)
            strip.fill_rect(x + width - 2, y + 1 + down * (height - 3), 1, 1, 1)
