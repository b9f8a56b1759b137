"""Draws letters for the handheld's screen, as `wordchip.pack.glyphs` reads them."""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from wordchip.pack.glyphs import HEADER
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.writing.sections import Section


class Cell(NamedTuple):
    """A font size, and the box that it is drawn in."""

    size: int
    width: int
    height: int
    baseline: int


# Capitals sit in the middle of each box, with room for an accent above and a tail below.
TILE_CELLS = (Cell(13, 8, 15, 12), Cell(15, 10, 19, 15), Cell(18, 14, 23, 18), Cell(24, 18, 29, 23))
TEXT_CELL = Cell(12, 8, 14, 11)


class Typeface:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with TTFont(path, fontNumber=0, lazy=True) as font:
                self._code_points = set(font.getBestCmap())
            self._font(TEXT_CELL.size)
        except Exception as error:  # a broken font can fail anywhere in either library
            raise ToolError(
                f"{path} cannot be used as a font ({error}). Give --font a .ttf or .otf file."
            ) from error

    def lacking(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if not self._code_points.issuperset(map(ord, text))]

    def tile_sections(self, letters: Sequence[str]) -> list[Section]:
        return [Section(b"TILE", cell.size, self._draw(letters, cell, "")) for cell in TILE_CELLS]

    def font_section(self, characters: str, cell: Cell = TEXT_CELL) -> Section:
        return Section(b"FONT", cell.size, self._draw(list(characters), cell, characters))

    def _font(self, size: int) -> ImageFont.FreeTypeFont:
        # The basic layout engine is the one that every install of Pillow has.
        return ImageFont.truetype(self._path, size, layout_engine=ImageFont.Layout.BASIC)

    def _draw(self, texts: Sequence[str], cell: Cell, characters: str) -> bytes:
        font = self._font(cell.size)
        names = characters.encode()
        header = struct.pack(HEADER, cell.width, cell.height, len(texts), len(names))
        return header + names + b"".join(_nibbles(_glyph(text, font, cell)) for text in texts)


def _glyph(text: str, font: ImageFont.FreeTypeFont, cell: Cell) -> Image.Image:
    """One glyph, squeezed rather than clipped where it outgrows the box."""
    left, top, right, bottom = map(round, font.getbbox(text, anchor="ls"))
    glyph = Image.new("L", (cell.width, cell.height))
    if right <= left or bottom <= top:
        return glyph
    ink = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(ink).text((-left, -top), text, fill=255, font=font, anchor="ls")
    top = max(0, cell.baseline + top)
    bottom = max(top + 1, min(cell.height, cell.baseline + bottom))
    ink = ink.resize((min(ink.width, cell.width), bottom - top), Image.Resampling.LANCZOS)
    glyph.paste(ink, ((cell.width - ink.width) // 2, top))
    return glyph


def _nibbles(glyph: Image.Image) -> bytes:
    levels = [(value + 8) // 17 for value in glyph.tobytes()]
    return bytes(high << 4 | low for high, low in zip(levels[::2], levels[1::2], strict=True))
