"""Sends the panel only what has changed, a strip at a time. There is no full frame buffer."""

from wordchip.hardware.device import Device
from wordchip.pack.container import Container
from wordchip.screen.frame import Frame
from wordchip.screen.painter import Painter
from wordchip.screen.style import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STRIP_PIXELS = 2560


def _holds(outer: "tuple[int, ...]", inner: "tuple[int, ...]") -> bool:
    x, y, width, height = inner
    right, bottom = outer[0] + outer[2], outer[1] + outer[3]
    return outer[0] <= x and outer[1] <= y and x + width <= right and y + height <= bottom


class Display:
    def __init__(self, device: Device, framebuf: "Any", font_path: str) -> None:
        self._device = device
        self._framebuf = framebuf
        self._strip = bytearray(2 * _STRIP_PIXELS)
        self._font = Container(font_path)
        self._painter: Painter | None = None
        self._shown: set[tuple[Any, ...]] = set()

    def close(self) -> None:
        self._font.close()

    def show(self, frame: Frame, pack: Container | None, palette: "tuple[int, ...]") -> None:
        painter, self._painter = self._painter, None  # if drawing fails, the next one starts afresh
        items = set(frame.items)
        areas: list[tuple[int, ...]] = [(0, 0, frame.width, frame.height)]
        if painter and painter.pack is pack and painter.palette == palette:
            changed = self._changed_areas(items)
            # Many small areas cost more time than one large one, and may overlap.
            if 3 * sum(area[2] * area[3] for area in changed) < 2 * frame.width * frame.height:
                areas = changed
        else:
            painter = Painter(self._framebuf, self._font, pack, palette)
        self._shown = items
        for area in areas:
            self._send(painter, frame, *area)
        self._painter = painter

    def _changed_areas(self, items: "set[tuple[Any, ...]]") -> "list[tuple[int, ...]]":
        areas: list[tuple[int, ...]] = []
        for item in sorted(items ^ self._shown, key=lambda item: (-item[2] * item[3], item[:4])):
            if not any(_holds(area, item[:4]) for area in areas):
                areas.append(item[:4])
        return areas

    def _send(
        self, painter: Painter, frame: Frame, x: int, y: int, width: int, height: int
    ) -> None:
        right, bottom = min(x + width, frame.width), min(y + height, frame.height)
        x, y = max(0, x), max(0, y)
        width = right - x
        while y < bottom and width > 0:
            rows = min(bottom - y, _STRIP_PIXELS // width)
            strip = self._framebuf.FrameBuffer(self._strip, width, rows, self._framebuf.RGB565)
            strip.fill_rect(0, 0, width, rows, painter.colors[PAPER])
            for item in frame.items:
                if y - item[3] < item[1] < y + rows and x - item[2] < item[0] < right:
                    painter.draw(strip, item, x, y)
            pixels = memoryview(self._strip)[: 2 * width * rows]
            self._device.panel.blit_buffer(pixels, x, y, width, rows)
            y += rows
