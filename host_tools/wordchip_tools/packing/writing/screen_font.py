"""The handheld's own font: ASCII, more letters, and keyboard layouts, in a pack's container."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from wordchip.pack.keyboard import LAYOUTS
from wordchip.parts import OLEDS
from wordchip.screen.drawing.fonts import EXTRAS
from wordchip.screen.drawing.style import LINE_HEIGHTS, TITLE
from wordchip_tools.packing.keyboard import shipped_layouts
from wordchip_tools.packing.writing.glyphs import Typeface
from wordchip_tools.packing.writing.ink import Cell
from wordchip_tools.packing.writing.mono_font import mono_font
from wordchip_tools.packing.writing.sections import Section, join_sections
from wordchip_tools.resources import FONT

_ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_TITLE_CELL = Cell(TITLE, 12, LINE_HEIGHTS[TITLE], 18)


def screen_font(tables: Mapping[str, Any]) -> bytes:
    """For a board with these tables in its description."""
    if tables["panel"].get("controller") in OLEDS:
        return mono_font()
    return _font("touch" in tables, "touch" in tables or "keyboard" in tables)


@cache
def _font(has_large_menus: bool, has_keys: bool) -> bytes:
    extras = "".join(chr(code) for first, last in EXTRAS for code in range(first, last + 1))
    more = [_typeface().font_section(extras)]
    if has_large_menus:
        more.append(_typeface().font_section(extras, _TITLE_CELL))
    sections = [section._replace(tag=b"MORE") for section in more] + font_sections(_ASCII)
    if has_keys:
        sections += [Section(LAYOUTS, key, line) for key, line in enumerate(shipped_layouts())]
    return join_sections(sections)


def lacking(characters: str) -> list[str]:
    return _typeface().lacking(characters)


def font_sections(characters: str) -> list[Section]:
    """These characters in both sizes of text."""
    typeface = _typeface()
    return [typeface.font_section(characters, _TITLE_CELL), typeface.font_section(characters)]


@cache
def _typeface() -> Typeface:
    return Typeface(FONT)
