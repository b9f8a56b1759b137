"""The splash screen on an OLED, while the date is fetched: a name, and a bar for the timeout."""

from wordchip import const
from wordchip.hardware.device import BRIGHT

if False:
    from typing import Any

_NAME_PAGE = const(2)
_BAR_PAGE = const(5)
_BAR_LEFT = const(14)
_BAR_WIDTH = const(100)


class MonoSplash:
    def __init__(self, device: "Any") -> None:
        import framebuf

        self._panel = device.panel
        self._bar_drawn = 0
        pixels = bytearray(device.width)
        strip = framebuf.FrameBuffer(pixels, device.width, 8, framebuf.MONO_VLSB)
        device.finish_start()
        for page in range(device.height // 8):
            strip.fill(0)
            strip.text("Wi-Fi" * (page == _NAME_PAGE), 44, 0, 1)
            self._panel.write_page(page, 0, pixels)
        device.set_light(BRIGHT)

    def advance(self, done: int, whole: int) -> None:
        width = _BAR_WIDTH * done // whole
        if width > self._bar_drawn:
            self._panel.write_page(
                _BAR_PAGE, _BAR_LEFT + self._bar_drawn, b"\x0f" * (width - self._bar_drawn)
            )
            self._bar_drawn = width
