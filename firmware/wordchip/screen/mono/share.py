"""A finished round for showing to others: its marks, and a QR code at two pixels to a module."""

from wordchip import const
from wordchip.messages.share import tally
from wordchip.messages.short_share import short_share
from wordchip.rules.scoring import ABSENT
from wordchip.screen.drawing.qr import QrCode
from wordchip.screen.drawing.style import INK
from wordchip.screen.mono.look import LINE, MARKS, TOP
from wordchip.screen.pages.share import SharePage
from wordchip.screen.widgets.page import REDRAW

if False:
    from typing import Any

    from wordchip.screen.mono.look import MonoFrame
    from wordchip.screen.widgets.page import Next

_SIDE = const(64)
_ROOM = const(53)  # bytes, in the largest code that fits: 29 modules
_LARGEST_PITCH = const(10)


class MonoShare(SharePage):
    def tick(self, now: int) -> "Next | None":
        if self._code or not self._grid_is_shown:
            return None
        self._code = QrCode(short_share(self._context.game, self._context.catalogue, _ROOM))
        self.busy = False
        return REDRAW

    def draw(self, frame: "Any") -> None:
        if frame.part():
            frame.text(0, 0, tally(self._context.game.round))
            self._draw_marks(frame)
            self._grid_is_shown = True
        if frame.part(self._code) and self._code:
            frame.picture(frame.width - _SIDE, 0, _SIDE, _SIDE, self._paint_code)

    def _draw_marks(self, frame: "MonoFrame") -> None:
        """For several words, only the try on which each was found."""
        round_ = self._context.game.round
        if len(round_.grids) > 1:
            for at, grid in enumerate(round_.grids):
                frame.text(0, TOP + at * LINE, f"{at + 1}: {len(grid.rows) if grid.found else 'X'}")
            return
        rows = round_.grid.rows[-6:]
        pitch = min((_SIDE - 2) // round_.size, (_SIDE - TOP) // max(1, len(rows)), _LARGEST_PITCH)
        for line, row in enumerate(rows):
            for place, mark in enumerate(row.marks):
                x = (round_.size - 1 - place if frame.right_to_left else place) * pitch
                y = TOP + line * pitch
                if mark != ABSENT:
                    frame.add(x, y, pitch - 1, pitch - 1, MARKS[mark], None)
                else:
                    frame.box(x + pitch // 2 - 1, y + pitch // 2 - 1, 1, 1, INK)

    def _paint_code(self, painter: object, strip: "Any", x: int, y: int, strip_height: int) -> None:
        """Dark on light, since not every reader takes a code in negative."""
        assert self._code
        size, dark = self._code.size, self._code.dark
        scale = (_SIDE - 2) // size
        margin = (_SIDE - size * scale) // 2
        strip.fill_rect(x, y, _SIDE, _SIDE, 1)
        for at in range(size * size):
            if dark[at >> 3] >> (at & 7) & 1:
                left, top = at % size * scale, at // size * scale
                strip.fill_rect(x + margin + left, y + margin + top, scale, scale, 0)
