"""Sends the panel only what has changed, a strip at a time. There is no full frame buffer."""

from wordchip import const
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.drawing.painter import Painter

if False:
    from typing import Any

    from wordchip.hardware.panel import ColorPanel
    from wordchip.pack.container import Container

_STRIP_PIXELS = const(2048)
_TALLEST_ROW = const(38)  # of tiles


class Display:
    frame_kind = Frame

    def __init__(self, panel: "ColorPanel", framebuf: "Any", font: "Container") -> None:
        self._panel = panel
        self._framebuf = framebuf
        self.painter = Painter(framebuf, font)
        self._pixels = memoryview(bytearray(2 * _STRIP_PIXELS))

    def send_all(self, frame: Frame) -> None:
        self._send(frame, 0, 0, frame.width, frame.height)
        for part in frame.parts:
            part.mark_sent()

    def send_changes(self, frame: Frame) -> None:
        for part in frame.parts:
            if part.right:
                right, bottom = min(part.right, frame.width), min(part.bottom, frame.height)
                self._send(frame, part.left, part.top, right, bottom)
                part.mark_sent()

    def _send(self, frame: Frame, left: int, top: int, right: int, bottom: int) -> None:
        # A row of tiles is cut into columns. Cut across, each tile would be painted twice.
        most = _STRIP_PIXELS // (bottom - top) if 0 < bottom - top <= _TALLEST_ROW else frame.width
        while left < right:
            width, y = min(most, right - left), top
            most_rows = _STRIP_PIXELS // width
            strip = self._framebuf.FrameBuffer(
                self._pixels, width, most_rows, self._framebuf.RGB565
            )
            while y < bottom:
                rows = min(bottom - y, most_rows)
                self.painter.paint(frame, strip, left, y, left + width, y + rows)
                self._panel.blit_buffer(self._pixels[: 2 * width * rows], left, y, width, rows)
                y += rows
            left += width
