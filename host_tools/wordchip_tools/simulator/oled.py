"""What a player sees of an OLED."""

import numpy as np
from PIL import Image

from wordchip_tools.onboard.oled_glass import HEIGHT, PAGES, WIDTH, OledGlass

_LIT = (225, 240, 255)
_DIMMEST_PICTURE = 0.35


class OledPanel(OledGlass):
    def picture(self) -> Image.Image:
        if not self.brightness:
            return Image.new("RGB", (WIDTH, HEIGHT))
        self.check()
        pages = np.frombuffer(self.memory, np.uint8).reshape(PAGES, WIDTH)
        lit = np.unpackbits(pages, axis=0, bitorder="little")
        light = max(self.brightness, _DIMMEST_PICTURE)
        return Image.fromarray((np.multiply.outer(lit, _LIT) * light).astype(np.uint8))
