"""What a themed round tells for nothing, above its grid: emoji, and any text that is free."""

from wordchip import const
from wordchip.pack.emoji import COLORS, PALETTE_SIZE, SIDE, emoji_of
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.text import columns_in, wrap

if False:
    from typing import Any

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.screen.drawing.painter import Painter

_ROW_HEIGHT = SIDE + 2
_PITCH = SIDE + 4
_LINE_HEIGHT = const(14)
_MORE = const("...")


class Picture:
    def __init__(self, record: bytearray) -> None:
        self._record = memoryview(record)

    def paint(self, painter: "Painter", strip: "Any", x: int, y: int, strip_height: int) -> None:
        framebuf = painter.framebuf
        palette = framebuf.FrameBuffer(self._record, COLORS, 1, framebuf.RGB565)
        pixels = framebuf.FrameBuffer(self._record[PALETTE_SIZE:], SIDE, SIDE, framebuf.GS4_HMSB)
        strip.blit(pixels, x, y, -1, palette)


class FreeClue:
    def __init__(self, pack: "Pack", round_: "Round") -> None:
        emoji = emoji_of(pack, round_)
        open_clue = round_.clue if round_.clue_is_free else ""
        self.text = f"{emoji.caption} {open_clue}".strip()
        self.is_cut = False  # so the text needs a page of its own
        self._pictures = [Picture(record) for record in emoji.pictures]
        self._in_row = 1
        self._lines: list[str] = []

    def fit(self, width: int, most_height: int) -> int:
        """Lay the clue out, and return its height. Pictures are never left out."""
        self._in_row = width // _PITCH
        height = (len(self._pictures) + self._in_row - 1) // self._in_row * _ROW_HEIGHT
        columns = columns_in(width - 2)
        lines = wrap(self.text, columns)
        self._lines = lines[: max(0, most_height - height) // _LINE_HEIGHT]
        self.is_cut = len(self._lines) < len(lines)
        if self.is_cut and self._lines:
            self._lines[-1] = self._lines[-1][: columns - len(_MORE)] + _MORE
        return height + len(self._lines) * _LINE_HEIGHT

    def draw(self, frame: Frame, middle: int, y: int) -> None:
        for first in range(0, len(self._pictures), self._in_row):
            row = self._pictures[first : first + self._in_row]
            x = middle - len(row) * _PITCH // 2
            frame.box(x, y, len(row) * _PITCH, _ROW_HEIGHT, style.LINE, 3)
            for picture in reversed(row) if frame.right_to_left else row:
                frame.picture(x + 2, y + 1, SIDE, SIDE, picture.paint)
                x += _PITCH
            y += _ROW_HEIGHT
        for line in self._lines:
            frame.text(middle, y, line, style.NEAR, align=CENTRE)
            y += _LINE_HEIGHT
