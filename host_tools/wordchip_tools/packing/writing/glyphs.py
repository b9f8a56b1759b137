"""Draws letters for the handheld's screen, as `wordchip.pack.glyphs` reads them."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageFont

from wordchip.pack.glyphs import HEADER
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.scripts import is_joined_form, script_of, with_marks
from wordchip_tools.packing.writing import ink
from wordchip_tools.packing.writing.ink import Cell
from wordchip_tools.packing.writing.sections import Section
from wordchip_tools.resources import FALLBACK_FONTS

# Capitals sit in the middle of each box, with room for an accent above and a tail below.
TILE_CELLS = (Cell(13, 8, 15, 13), Cell(15, 10, 19, 15), Cell(18, 14, 23, 18), Cell(24, 18, 29, 23))
# For an alphabet with tiles such as LL, or with the broad letters of Hebrew and Arabic.
WIDE_TILE_CELLS = (
    Cell(12, 8, 15, 12),
    Cell(13, 10, 15, 13),
    Cell(15, 14, 19, 15),
    Cell(18, 16, 21, 17),
    Cell(24, 26, 29, 23),
)
TEXT_CELL = Cell(12, 8, 14, 11)
# Scripts without capitals look smaller at the same font size.
_ENLARGED = {"HEBREW": 1.15, "ARABIC": 1.15}


class Typeface:
    """A font, and behind it the shipped fonts for scripts that it may lack."""

    def __init__(self, path: Path) -> None:
        self._code_points = {each: _code_points(each) for each in (path, *FALLBACK_FONTS)}
        self._font = cache(_font)

    def lacking(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if self._path_for(text) is None]

    def tile_sections(self, tiles: Sequence[str]) -> list[Section]:
        script = script_of(tiles)
        is_wide = script in _ENLARGED or any(len(with_marks(tile)) > 1 for tile in tiles)
        draw = ink.centred if script == "ARABIC" else ink.on_baseline
        return [
            _section(b"TILE", cell, [draw(tile, self._sized(tile, cell), cell) for tile in tiles])
            for cell in (WIDE_TILE_CELLS if is_wide else TILE_CELLS)
        ]

    def font_section(self, characters: str, cell: Cell = TEXT_CELL) -> Section:
        glyphs = [self._character(char, cell) for char in characters]
        return _section(b"FONT", cell, glyphs, characters)

    def _character(self, char: str, cell: Cell) -> Image.Image:
        draw = ink.joined if is_joined_form(char) else ink.on_baseline
        return draw(char, self._sized(char, cell), cell)

    def _path_for(self, text: str) -> Path | None:
        needed = set(map(ord, text))
        return next((path for path, known in self._code_points.items() if needed <= known), None)

    def _sized(self, text: str, cell: Cell) -> ImageFont.FreeTypeFont:
        path = self._path_for(text) or next(iter(self._code_points))
        return self._font(path, round(cell.size * _ENLARGED.get(script_of([text]), 1)))


def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout engine is the one that every install of Pillow has.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _code_points(path: Path) -> set[int]:
    try:
        _font(path, TEXT_CELL.size)
        with TTFont(path, fontNumber=0, lazy=True) as font:
            return set(font.getBestCmap())
    except Exception as error:  # a broken font can fail anywhere in either library
        raise ToolError(
            f"{path} cannot be used as a font ({error}). Give --font a .ttf or .otf file."
        ) from error


def _section(tag: bytes, cell: Cell, glyphs: Sequence[Image.Image], names: str = "") -> Section:
    header = struct.pack(HEADER, cell.width, cell.height, len(glyphs), len(names.encode()))
    return Section(tag, cell.size, header + names.encode() + b"".join(map(_nibbles, glyphs)))


def _nibbles(glyph: Image.Image) -> bytes:
    return four_bits_a_pixel([(value + 8) // 17 for value in glyph.tobytes()])


def four_bits_a_pixel(pixels: Sequence[int]) -> bytes:
    return bytes(high << 4 | low for high, low in zip(pixels[::2], pixels[1::2], strict=True))
