"""The handheld's own font: ASCII in two sizes, in a pack's container."""

from functools import cache

from wordchip.screen.style import LINE_HEIGHTS, TITLE
from wordchip_tools.packing.writing.glyphs import Typeface
from wordchip_tools.packing.writing.ink import Cell
from wordchip_tools.packing.writing.sections import join_sections
from wordchip_tools.resources import FONT

_ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_TITLE_CELL = Cell(TITLE, 12, LINE_HEIGHTS[TITLE], 18)


@cache
def screen_font() -> bytes:
    typeface = Typeface(FONT)
    return join_sections(
        [typeface.font_section(_ASCII, _TITLE_CELL), typeface.font_section(_ASCII)]
    )
