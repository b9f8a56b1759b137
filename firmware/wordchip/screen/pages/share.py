"""A finished round for showing to others: its grid with no letters, and a QR code of it."""

from wordchip import const
from wordchip.messages.share import puzzle_label, tally
from wordchip.messages.short_share import short_share
from wordchip.rules.answer import BLANK
from wordchip.rules.round import FRIEND, Round, Row
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.drawing.qr import CAPACITY, QUIET_ZONE, QrCode
from wordchip.screen.drawing.style import BAR_HEIGHT, MARGIN
from wordchip.screen.drawing.text import columns_in
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import REDRAW, Context, Next, Page

if False:
    from typing import Any

    from wordchip.screen.drawing.painter import Painter

_SMALLEST_SCALE = const(3)  # pixels to a module; a camera cannot part smaller ones
_SMALLEST_CODE = const(135)  # at which the largest code keeps half of its quiet zone
_LARGEST_PITCH = const(24)
_MOST_BLOCKS = const(4)


class SharePage(Page):
    """The grid comes at once, and the code when it has been worked out."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._code: QrCode | None = None
        self._grid_is_shown = False
        self.busy = True

    def tick(self, now: int) -> Next | None:
        if self._code or not self._grid_is_shown:
            return None
        self._code = QrCode(short_share(self._context.game, self._context.catalogue, CAPACITY))
        self.busy = False
        return REDRAW

    def draw(self, frame: Frame) -> None:
        width, height = frame.width, frame.height
        room = frame.floor - BAR_HEIGHT  # between the header and the labels
        is_wide = width > height
        if is_wide:
            side = min(height, max(_SMALLEST_CODE, width // 2))
            code_x, code_y = width - side, (height - side) // 2
            grid_width, grid_height = code_x, room
        else:
            side = min(width, max(_SMALLEST_CODE, room * 2 // 3))
            code_x, code_y = (width - side) // 2, frame.floor - side - 1
            grid_width, grid_height = width, room - side - 1

        if frame.part():
            round_, close = self._context.game.round, self._context.say("key.ok")
            frame.text(MARGIN, 0, _heading(round_, columns_in(grid_width - MARGIN)))
            bars.labels(frame, close, "" if is_wide else close)
            grid = _Grid(round_, bool(frame.right_to_left), grid_width - 2, grid_height - 2)
            x, y = (grid_width - grid.width) // 2, BAR_HEIGHT + (grid_height - grid.height) // 2
            frame.picture(x, y, grid.width, grid.height, grid.paint)
            self._grid_is_shown = True
        if frame.part(self._code) and self._code:
            frame.picture(code_x, code_y, side, side, _CodePicture(self._code, side).paint)


def _heading(round_: Round, columns: int) -> str:
    heading = f"{puzzle_label(round_)} {tally(round_)}"
    return tally(round_) if round_.kind == FRIEND or len(heading) > columns else heading


class _Grid:
    """The rows that were played, in blocks side by side if that makes the tiles larger.

    Several words have a block each.
    """

    def __init__(self, round_: Round, mirrored: bool, width: int, height: int) -> None:
        self._rows: list[Row | None] = []
        for grid in round_.grids:
            self._rows += grid.rows + [None] * (round_.used - len(grid.rows))
        self._mirrored = mirrored
        self._places = [at for at, cell in enumerate(round_.shape) if cell == BLANK]
        self._block_width = len(round_.shape) + 1  # in tiles, with the gap to the next block
        self._pitch = 0
        words = len(round_.grids)
        for blocks in range(1, _MOST_BLOCKS + 1) if words == 1 else (words,):
            across = blocks * self._block_width - 1
            down = max(1, (len(self._rows) + blocks - 1) // blocks)
            pitch = min(width // across, height // down, _LARGEST_PITCH)
            # One block reads best, so more must be worth it.
            if blocks == words or 2 * pitch > 3 * self._pitch:
                self._pitch, self._down = pitch, down
                self.width, self.height = across * pitch, down * pitch

    def paint(self, painter: "Painter", strip: "Any", x: int, y: int, strip_height: int) -> None:
        pitch = self._pitch
        side = pitch - 1 - pitch // 12
        for index, played in enumerate(self._rows):
            top = y + index % self._down * pitch
            if played and -pitch < top < strip_height:
                block = index // self._down * self._block_width
                for at, place in enumerate(self._places):
                    look = style.TILES[played.marks[at] if played.guess else style.EMPTY]
                    left = (block + place) * pitch
                    if self._mirrored:
                        left = self.width - pitch - left
                    painter.tile(strip, x + left, top, side, side, look, None)


class _CodePicture:
    """Dark on light, since not every reader takes a code in negative."""

    def __init__(self, code: QrCode, side: int) -> None:
        self._code = code
        self._side = side
        self._scale = max(_SMALLEST_SCALE, side // (code.size + 2 * QUIET_ZONE))

    def paint(self, painter: "Painter", strip: "Any", x: int, y: int, strip_height: int) -> None:
        size, modules, scale = self._code.size, self._code.dark, self._scale
        fill_rect, dark = strip.fill_rect, painter.color(style.PAPER)
        fill_rect(x, y, self._side, self._side, painter.color(style.INK))
        margin = (self._side - size * scale) // 2
        x, y = x + margin, y + margin
        for row in range(max(0, -y // scale), min(size, (strip_height - y - 1) // scale + 1)):
            left, top = x, y + row * scale
            for at in range(row * size, (row + 1) * size):
                if modules[at >> 3] >> (at & 7) & 1:
                    fill_rect(left, top, scale, scale, dark)
                left += scale
