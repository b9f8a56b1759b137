"""The handheld's own font: ASCII in two sizes and more letters in one, in a pack's container."""

from functools import cache

from wordchip.screen.drawing.fonts import EXTRAS
from wordchip.screen.drawing.style import LINE_HEIGHTS, TITLE
from wordchip_tools.packing.writing.glyphs import Typeface
from wordchip_tools.packing.writing.ink import Cell
from wordchip_tools.packing.writing.sections import Section, join_sections
from wordchip_tools.resources import FONT

_ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_TITLE_CELL = Cell(TITLE, 12, LINE_HEIGHTS[TITLE], 18)


@cache
def screen_font() -> bytes:
    extras = "".join(chr(code) for first, last in EXTRAS for code in range(first, last + 1))
    more = _typeface().font_section(extras)._replace(tag=b"MORE")
    return join_sections([more, *font_sections(_ASCII)])


def lacking(characters: str) -> list[str]:
    return _typeface().lacking(characters)


def font_sections(characters: str) -> list[Section]:
    """These characters in both sizes of text."""
    typeface = _typeface()
    return [typeface.font_section(characters, _TITLE_CELL), typeface.font_section(characters)]


@cache
def _typeface() -> Typeface:
    return Typeface(FONT)
