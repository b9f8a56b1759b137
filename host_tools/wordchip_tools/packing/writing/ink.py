"""Draws one tile's letters, or one character of text, so that it fits a small box."""

import unicodedata
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from wordchip_tools.packing.languages.scripts import is_right_to_left, with_marks

_SMOOTH = Image.Resampling.LANCZOS
_LOWEST_ACCENT = 2  # rows; in one, all accents would look alike


class Cell(NamedTuple):
    """A font size, and the box that it is drawn in."""

    size: int
    width: int
    height: int
    baseline: int


class _Ink(NamedTuple):
    image: Image.Image
    top: int  # from the baseline, so negative for most letters

    @property
    def bottom(self) -> int:
        return self.top + self.image.height


def on_baseline(text: str, font: ImageFont.FreeTypeFont, cell: Cell) -> Image.Image:
    """Squeezed rather than clipped where it outgrows the box."""
    keeps_margins = len(text) == 1 and not is_right_to_left(text)
    ink = _with_margins(text, font) if keeps_margins else _tight(text, font)
    ink = _with_lower_accent(ink, _ink(unicodedata.normalize("NFD", text)[0], font).top, cell)
    ink = _with_shorter_tail(ink, cell)
    top = max(0, cell.baseline + ink.top)
    bottom = max(top + 1, min(cell.height, cell.baseline + ink.bottom))
    image = ink.image.resize((min(ink.image.width, cell.width), bottom - top), _SMOOTH)
    return _placed(image, cell, top)


def centred(text: str, font: ImageFont.FreeTypeFont, cell: Cell) -> Image.Image:
    """For Arabic, whose letters lie too far above and below the baseline to share one on tiles."""
    image = _tight(text, font).image
    image = image.resize((min(image.width, cell.width), min(image.height, cell.height)), _SMOOTH)
    return _placed(image, cell, (cell.height - image.height) // 2)


def joined(form: str, font: ImageFont.FreeTypeFont, cell: Cell) -> Image.Image:
    """A form of an Arabic letter, with its strokes drawn out to meet its neighbours'."""
    glyph = on_baseline(form, font, cell)
    left, _, right, _ = glyph.getbbox() or (0, 0, cell.width, 0)
    stroke = _ink("\N{ARABIC TATWEEL}", font)
    middle = stroke.image.width // 2
    rows = stroke.image.crop((middle, 0, middle + 1, stroke.image.height))
    place = unicodedata.decomposition(form).split()[0]
    columns: list[int] = []
    if place in ("<initial>", "<medial>"):
        columns += range(left + 1)
    if place in ("<final>", "<medial>"):
        columns += range(right - 1, cell.width)
    for x in columns:
        glyph.paste(255, (x, cell.baseline + stroke.top), rows)
    return glyph


def _with_margins(char: str, font: ImageFont.FreeTypeFont) -> _Ink:
    """With the space that the font leaves on each side."""
    left, top, right, bottom = map(round, font.getbbox(char, anchor="ls"))
    image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), char, fill=255, font=font, anchor="ls")
    return _Ink(image, top)


def _ink(char: str, font: ImageFont.FreeTypeFont) -> _Ink:
    image, top = _with_margins(char, font)
    box = image.getbbox() or (0, 0, 1, 1)
    return _Ink(image.crop(box), top + box[1])


def _marked(letter: str, font: ImageFont.FreeTypeFont) -> _Ink:
    """A character with the accents that Unicode cannot compose with it."""
    ink = _ink(letter[0], font)
    for char in letter[1:]:
        mark = _ink(char, font)
        if mark.bottom < -font.size / 2:  # a font sets it at the height for a small letter
            mark = _Ink(mark.image, ink.top - 1 - mark.image.height)
        width = max(ink.image.width, mark.image.width)
        ink = _together([(each, (width - each.image.width) // 2) for each in (ink, mark)])
    return ink


def _tight(text: str, font: ImageFont.FreeTypeFont) -> _Ink:
    """Letters side by side, one pixel apart."""
    placed = []
    x = 0
    for letter in with_marks(text):
        ink = _marked(letter, font)
        placed.append((ink, x))
        x += ink.image.width + 1
    return _together(placed)


def _together(placed: list[tuple[_Ink, int]]) -> _Ink:
    """Several inks as one. Each comes with its distance from the left."""
    top = min(ink.top for ink, _ in placed)
    bottom = max(ink.bottom for ink, _ in placed)
    image = Image.new("L", (max(x + ink.image.width for ink, x in placed), bottom - top))
    for ink, x in placed:
        image.paste(255, (x, ink.top - top), ink.image)
    return _Ink(image, top)


def _with_lower_accent(ink: _Ink, letter_top: int, cell: Cell) -> _Ink:
    """Where an accent rises out of the box, squeeze it alone. A squeezed Ć would look like ć."""
    room = cell.baseline + letter_top - 1  # one row parts the accent from its letter
    if cell.baseline + ink.top >= 0 or room < _LOWEST_ACCENT:
        return ink
    width, cut = ink.image.width, letter_top - ink.top
    accent = ink.image.crop((0, 0, width, cut))
    _, top, _, bottom = accent.getbbox() or (0, 0, 0, cut)
    accent = accent.resize((width, room), _SMOOTH, box=(0, top, width, bottom))
    letter = ink.image.crop((0, cut, width, ink.image.height))
    return _together([(_Ink(accent, -cell.baseline), 0), (_Ink(letter, letter_top), 0)])


def _with_shorter_tail(ink: _Ink, cell: Cell) -> _Ink:
    """Likewise for what hangs below the baseline, as in Ę."""
    room = cell.height - cell.baseline
    if ink.bottom <= room or ink.top >= 0:
        return ink
    width, cut = ink.image.width, -ink.top
    letter = ink.image.crop((0, 0, width, cut))
    tail = ink.image.crop((0, cut, width, ink.image.height)).resize((width, room), _SMOOTH)
    return _together([(_Ink(letter, ink.top), 0), (_Ink(tail, 0), 0)])


def _placed(image: Image.Image, cell: Cell, top: int) -> Image.Image:
    glyph = Image.new("L", (cell.width, cell.height))
    glyph.paste(image, ((cell.width - image.width) // 2, top))
    return glyph
