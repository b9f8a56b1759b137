"""Sends an OLED only the columns of each page that differ from what it shows."""

from wordchip.screen.mono.look import MonoFrame
from wordchip.screen.mono.painter import MonoPainter

if False:
    from typing import Any

    from wordchip.hardware.oled import Oled
    from wordchip.pack.container import Container


class MonoDisplay:
    frame_kind = MonoFrame

    def __init__(self, panel: "Oled", framebuf: "Any", font: "Container") -> None:
        self.painter = MonoPainter(framebuf, font)
        self._panel = panel
        self._framebuf = framebuf
        self._pixels = memoryview(bytearray(panel.width * panel.height // 8))
        self._shown = memoryview(bytearray(len(self._pixels)))
        self._is_known = False  # whether the panel truly has `_shown`

    def send_all(self, frame: MonoFrame) -> None:
        is_known, self._is_known = self._is_known, True
        self._send(frame, 0, 0, frame.width, frame.height, is_known)
        for part in frame.parts:
            part.mark_sent()

    def send_changes(self, frame: MonoFrame) -> None:
        if not self._is_known:
            self.send_all(frame)
        for part in frame.parts:
            if part.right:
                right, bottom = min(part.right, frame.width), min(part.bottom, frame.height)
                self._send(frame, part.left, part.top, right, bottom, True)
                part.mark_sent()

    def _send(
        self, frame: MonoFrame, left: int, top: int, right: int, bottom: int, compares: bool
    ) -> None:
        width, first, pages = right - left, top // 8, (bottom + 7) // 8 - top // 8
        if width <= 0 or pages <= 0:
            return
        pixels, shown, framebuf = self._pixels, self._shown, self._framebuf
        strip = framebuf.FrameBuffer(pixels, width, 8 * pages, framebuf.MONO_VLSB)
        self.painter.paint(frame, strip, left, 8 * first, right, 8 * (first + pages))
        for page in range(pages):
            start, end = page * width, (page + 1) * width
            shift = (first + page) * frame.width + left - start  # from `pixels` to `shown`
            if compares:
                if pixels[start:end] == shown[start + shift : end + shift]:
                    continue
                while pixels[start] == shown[start + shift]:
                    start += 1
                while pixels[end - 1] == shown[end - 1 + shift]:
                    end -= 1
            shown[start + shift : end + shift] = pixels[start:end]
            try:
                self._panel.write_page(
                    first + page, (start + shift) % frame.width, pixels[start:end]
                )
            except OSError:  # a loose wire: the game goes on, and the next drawing sends it all
                self._is_known = False
                return
