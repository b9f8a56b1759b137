"""An OLED's font, as `wordchip.screen.mono.font` reads it."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordchip.screen.mono.font import BLOCKS, IN_BLOCK, TAG
from wordchip.screen.mono.look import ADVANCE, LINE
from wordchip_tools.packing.writing.sections import Section, join_sections
from wordchip_tools.resources import FONT

_BITMAP_FONT = FONT.with_name("6x10.pcf.gz")
_TWO_PAGES = 16  # rows


@cache
def mono_font() -> bytes:
    font = ImageFont.truetype(_BITMAP_FONT, LINE, layout_engine=ImageFont.Layout.BASIC)
    return join_sections([Section(TAG, 0, b"".join(_block(font, number) for number in BLOCKS))])


def _block(font: ImageFont.FreeTypeFont, number: int) -> bytes:
    image = Image.new("1", (ADVANCE * IN_BLOCK, _TWO_PAGES))
    draw = ImageDraw.Draw(image)
    for at in range(IN_BLOCK):
        if (character := chr(number * IN_BLOCK + at)).isprintable():
            draw.text((at * ADVANCE, 0), character, font=font, fill=1)
    return np.packbits(np.asarray(image), axis=0, bitorder="little").tobytes()
