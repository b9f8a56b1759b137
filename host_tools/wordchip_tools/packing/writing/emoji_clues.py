"""A theme's emoji as a screen shows them: small pictures, or failing that their names."""

import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import emoji
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from wordchip.limits import MAX_CLUE
from wordchip.pack.emoji import COLORS, MOST_IN_CLUE, SIDE
from wordchip.screen.drawing.shapes import swapped_rgb565
from wordchip.screen.drawing.style import LINE, PALETTE
from wordchip_tools.packing.writing.glyphs import four_bits_a_pixel
from wordchip_tools.packing.writing.sections import Section
from wordchip_tools.resources import EMOJI_FONT

CREDIT = (
    "The emoji pictures are reduced from Twemoji, copyright Twitter, Inc. and other contributors, "
    "under CC-BY-4.0: https://creativecommons.org/licenses/by/4.0/"
)
_AS_PICTURE = "\N{VARIATION SELECTOR-16}"  # which people's keyboards add, or leave out
_BETWEEN_EMOJI = re.compile(r"[\s,\ufe0e\ufe0f]*")
_PRIVATE_USE = 0xF0000
_DRAWN_SIDE = 4 * SIDE
_BASELINE = (0, _DRAWN_SIDE * 7 // 8)


class ShownClue(NamedTuple):
    """It has pictures or a caption, never both."""

    pictures: tuple[int, ...] = ()  # numbers in the pack's section of them
    caption: str = ""


class EmojiClues:
    def __init__(self, clues: Iterable[str], language: str) -> None:
        self._numbers: dict[str, int] = {}  # by glyph name
        self._language = language if language in emoji.LANGUAGES else "en"
        self.shown = {clue: self._shown(clue) for clue in sorted(set(clues))}

    def sections(self) -> list[Section]:
        if not self._numbers:
            return []
        return [Section(b"PICT", SIDE, b"".join(map(_record, _drawn(list(self._numbers)))))]

    def _shown(self, clue: str) -> ShownClue:
        found = [match["emoji"].replace(_AS_PICTURE, "") for match in emoji.emoji_list(clue)]
        is_all_emoji = _BETWEEN_EMOJI.fullmatch(emoji.replace_emoji(clue))
        if is_all_emoji and len(found) <= MOST_IN_CLUE and all(e in _glyph_names() for e in found):
            numbers, names = self._numbers, (_glyph_names()[each] for each in found)
            return ShownClue(tuple(numbers.setdefault(name, len(numbers)) for name in names))
        named = emoji.replace_emoji(clue, lambda each, _: f" [{self._name(each)}] ")
        return ShownClue(caption=" ".join(named.split())[:MAX_CLUE])

    def _name(self, one_emoji: str) -> str:
        name = emoji.demojize(one_emoji, delimiters=("", ""), language=self._language)
        if name == one_emoji:  # translations lag behind
            name = emoji.demojize(one_emoji, delimiters=("", ""))
        return name.replace("_", " ")


@cache
def _glyph_names() -> dict[str, str]:
    """The font's glyph for each emoji. Flags, skin tones and the like are ligatures."""
    with TTFont(EMOJI_FONT, lazy=True) as font:
        texts = {name: chr(code) for code, name in font.getBestCmap().items()}
        names = {text: name for name, text in texts.items()}
        for lookup in font["GSUB"].table.LookupList.Lookup:
            for table in lookup.SubTable:
                for first, ligatures in table.ligatures.items():
                    for ligature in ligatures:
                        text = "".join(texts[name] for name in (first, *ligature.Component))
                        names[text.replace(_AS_PICTURE, "")] = ligature.LigGlyph
    return names


def _drawn(glyph_names: list[str]) -> Iterator[Image.Image]:
    """Each emoji is layers of one colour. Pillow draws only characters, so each layer gets one."""
    file = io.BytesIO()
    with TTFont(EMOJI_FONT, recalcBBoxes=False) as source:
        layers, inks = source["COLR"].ColorLayers, source["CPAL"].palettes[0]
        codes = {name: _PRIVATE_USE + index for name, index in source.getReverseGlyphMap().items()}
        source["cmap"].getcmap(3, 10).cmap = {code: name for name, code in codes.items()}
        source.save(file)
    file.seek(0)
    font = ImageFont.truetype(file, _DRAWN_SIDE, layout_engine=ImageFont.Layout.BASIC)
    for name in glyph_names:
        # Both black and white emoji show on this grey.
        picture = Image.new("RGB", (_DRAWN_SIDE, _DRAWN_SIDE), f"#{PALETTE[LINE]:06x}")
        for layer in layers[name]:
            ink, mask = inks[layer.colorID], Image.new("L", picture.size)
            ImageDraw.Draw(mask).text(_BASELINE, chr(codes[layer.name]), ink.alpha, font, "ls")
            picture.paste((ink.red, ink.green, ink.blue), mask=mask)
        yield picture.resize((SIDE, SIDE), Image.Resampling.BOX)


def _record(picture: Image.Image) -> bytes:
    indexed = picture.quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    channels = bytes(indexed.getpalette() or ()).ljust(3 * COLORS, b"\0")
    colors = (swapped_rgb565(*channels[3 * index : 3 * index + 3]) for index in range(COLORS))
    palette = b"".join(color.to_bytes(2, "little") for color in colors)
    return palette + four_bits_a_pixel(indexed.tobytes())
