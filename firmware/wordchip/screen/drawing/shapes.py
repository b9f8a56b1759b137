"""Smooth edges: 4-bit masks, and the shades that `blit` paints them with."""

from wordchip import const

if False:
    from typing import Any

_SOLID = const(15)  # of a 4-bit pixel
_MAX_MASKS = const(9)
_MAX_RAMPS = const(20)
_UNUSED = const(255)  # a palette has eight colours, so no pair has this key


def swapped_rgb565(red: int, green: int, blue: int) -> int:
    """framebuf stores the low byte first, and the panel wants the high."""
    color = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return color >> 8 | (color & 255) << 8


class Shades:
    """Its ramps are made at the start. Made as needed, they would lie all over the heap."""

    def __init__(self, framebuf: "Any") -> None:
        self.palette: tuple[int, ...] = ()
        self.colors: list[int] = []
        self._ramps = [
            framebuf.FrameBuffer(bytearray(32), 16, 1, framebuf.RGB565) for _ in range(_MAX_RAMPS)
        ]
        self._keys = bytearray(_MAX_RAMPS)  # the pair of colours that each ramp has
        self._places = bytearray(64)  # for each pair, the ramp that last had it
        self._oldest = 0

    def use(self, palette: "tuple[int, ...]") -> None:
        self.palette = palette
        self.colors[:] = [swapped_rgb565(rgb >> 16, rgb >> 8 & 255, rgb & 255) for rgb in palette]
        for at in range(_MAX_RAMPS):
            self._keys[at] = _UNUSED

    def ramp(self, ink: int, behind: int) -> "Any":
        """The 16 shades from one colour to another, as the palette that `blit` takes."""
        key = ink << 3 | behind
        at = self._places[key]
        if self._keys[at] != key:
            at = self._places[key] = self._oldest
            self._keys[at], self._oldest = key, (at + 1) % _MAX_RAMPS
            _blend(self._ramps[at], self.palette[behind], self.palette[ink])
        return self._ramps[at]


def _blend(ramp: "Any", back: int, front: int) -> None:
    for level in range(_SOLID + 1):
        rest = _SOLID - level
        red = ((back >> 16) * rest + (front >> 16) * level) // _SOLID
        green = ((back >> 8 & 255) * rest + (front >> 8 & 255) * level) // _SOLID
        blue = ((back & 255) * rest + (front & 255) * level) // _SOLID
        ramp.pixel(level, 0, swapped_rgb565(red, green, blue))


class Masks:
    """Rounded rectangles. A screen has few sizes of them, so they are kept."""

    def __init__(self, framebuf: "Any") -> None:
        self._framebuf = framebuf
        self._masks: dict[int, Any] = {}

    def rounded(self, width: int, height: int, radius: int) -> "Any":
        key = width << 18 | height << 9 | radius
        if key not in self._masks:
            if len(self._masks) == _MAX_MASKS:
                self._masks.clear()
            self._masks[key] = self._make(width, height, radius)
        return self._masks[key]

    def _make(self, width: int, height: int, radius: int) -> "Any":
        pixels = bytearray((width + 1) // 2 * height)
        mask = self._framebuf.FrameBuffer(pixels, width, height, self._framebuf.GS4_HMSB)
        mask.fill_rect(0, 0, width, height, _SOLID)
        diameter = min(2 * radius, width, height)
        for x in range(radius):
            for y in range(radius):
                # In half pixels. Near the rim, (r² - d²) / 2r is the distance inside it.
                across, down = diameter - 2 * x - 1, diameter - 2 * y - 1
                level = 8 + 4 * (diameter * diameter - across * across - down * down) // diameter
                if level >= _SOLID:
                    break
                level = max(0, level)
                mask.pixel(x, y, level)
                mask.pixel(width - 1 - x, y, level)
                mask.pixel(x, height - 1 - y, level)
                mask.pixel(width - 1 - x, height - 1 - y, level)
        return mask
