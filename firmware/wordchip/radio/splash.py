"""The splash screen while the date is fetched: the Wi-Fi symbol, and a bar for the timeout.

It uses none of `screen/`, which would leave no room for the radio.
"""

from array import array

from wordchip import const
from wordchip.hardware.device import BRIGHT, Device

if False:
    from typing import Any

_BLACK = const(0)
_WHITE = const(0xFFFF)
_STRIP_ROWS = const(4)  # also the bar's height
_RINGS = const((45, 37, 29, 21, 13))  # radii, white and black in turn
_REACH = const(46)
_BAR_WIDTH = const(100)
_NAME = const("Wi-Fi")
_NAME_WIDTH = const(40)


class Splash:
    def __init__(self, device: Device) -> None:
        import framebuf

        self._panel: Any = device.panel
        self._pixels = memoryview(bytearray(2 * device.width * _STRIP_ROWS))
        x, y = device.width // 2, device.height // 2
        self._bar_x, self._bar_y = x - _BAR_WIDTH // 2, y + 32
        self._bar_drawn = 0
        strip = framebuf.FrameBuffer(self._pixels, device.width, _STRIP_ROWS, framebuf.RGB565)
        device.finish_start()
        for top in range(0, device.height, _STRIP_ROWS):
            _draw_symbol(strip, x, y - top)
            self._send(0, top, device.width, min(_STRIP_ROWS, device.height - top))
        strip.fill(_WHITE)
        device.set_light(BRIGHT)

    def advance(self, done: int, whole: int) -> None:
        width = _BAR_WIDTH * done // whole
        if width > self._bar_drawn:
            self._bar_drawn = width
            self._send(self._bar_x, self._bar_y, width, _STRIP_ROWS)

    def _send(self, x: int, y: int, width: int, height: int) -> None:
        self._panel.blit_buffer(self._pixels[: 2 * width * height], x, y, width, height)


def _draw_symbol(strip: "Any", x: int, y: int) -> None:
    """Rings around that point, of which all but the top quarter is then covered."""
    strip.fill(_BLACK)
    for index, radius in enumerate(_RINGS):
        strip.ellipse(x, y, radius, radius, _BLACK if index % 2 else _WHITE, True)
    cover = array("h", (0, 0, _REACH, -_REACH, _REACH, _REACH, -_REACH, _REACH, -_REACH, -_REACH))
    strip.poly(x, y, cover, _BLACK, True)
    strip.text(_NAME, x - _NAME_WIDTH // 2, y + 12, _WHITE)
