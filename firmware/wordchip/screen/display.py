"""Sends the panel only what has changed, a strip at a time. There is no full frame buffer."""

from wordchip import const
from wordchip.hardware.device import Device
from wordchip.pack.container import Container
from wordchip.screen.frame import Frame
from wordchip.screen.painter import Painter
from wordchip.screen.style import PAPER

if False:
    from typing import Any

    from wordchip.screen.page import Page

_STRIP_PIXELS = const(2048)
_USUAL_FRAME_SIZE = const(1400)
_MAX_AREAS = const(32)


def _add_area(areas: "list[tuple[int, ...]]", area: "tuple[int, ...]") -> None:
    """Join it to any other area if the box around both has no more pixels than the two."""
    index = 0
    while index < len(areas):
        other = areas[index]
        x, y = min(area[0], other[0]), min(area[1], other[1])
        width = max(area[0] + area[2], other[0] + other[2]) - x
        height = max(area[1] + area[3], other[1] + other[3]) - y
        if width * height <= area[2] * area[3] + other[2] * other[3]:
            del areas[index]
            area, index = (x, y, width, height), 0
        else:
            index += 1
    areas.append(area)


class Display:
    def __init__(self, device: Device, framebuf: "Any", font_path: str) -> None:
        self._device = device
        self._framebuf = framebuf
        self._strip = bytearray(2 * _STRIP_PIXELS)
        self._font = Container(font_path)
        self._painter: Painter | None = None
        self._shown = Frame(device.width, device.height, _USUAL_FRAME_SIZE)
        self._next = Frame(device.width, device.height, _USUAL_FRAME_SIZE)

    def close(self) -> None:
        self._font.close()

    def show(self, page: "Page", pack: Container | None, palette: "tuple[int, ...]") -> None:
        frame = self._next
        frame.clear()
        page.draw(frame)
        painter, self._painter = self._painter, None  # if drawing fails, the next one starts afresh
        areas: list[tuple[int, ...]] = [(0, 0, frame.width, frame.height)]
        if painter and painter.pack is pack and painter.palette == palette:
            unchanged = frame.items == self._shown.items
            areas = [] if unchanged else self._changed_areas() or areas
        else:
            painter = Painter(self._framebuf, self._font, pack, palette)
        for area in areas:
            self._send(painter, frame, *area)
        self._painter, self._shown, self._next = painter, frame, self._shown

    def _changed_areas(self) -> "list[tuple[int, ...]]":
        """Nothing, if it is quicker to draw the whole screen."""
        areas: list[tuple[int, ...]] = []
        for frame, former in ((self._next, self._shown), (self._shown, self._next)):
            for area in frame.areas_not_in(former):
                _add_area(areas, area)
                if len(areas) > _MAX_AREAS:
                    return []
        pixels = sum(area[2] * area[3] for area in areas)
        return areas if 3 * pixels < 2 * self._next.width * self._next.height else []

    def _send(
        self, painter: Painter, frame: Frame, x: int, y: int, width: int, height: int
    ) -> None:
        right, bottom = min(x + width, frame.width), min(y + height, frame.height)
        width = right - x
        while y < bottom:
            rows = min(bottom - y, _STRIP_PIXELS // width)
            strip = self._framebuf.FrameBuffer(self._strip, width, rows, self._framebuf.RGB565)
            strip.fill_rect(0, 0, width, rows, painter.colors[PAPER])
            for item in frame.touching(x, y, right, y + rows):
                painter.draw(strip, item, x, y)
            pixels = memoryview(self._strip)[: 2 * width * rows]
            self._device.panel.blit_buffer(pixels, x, y, width, rows)
            y += rows
