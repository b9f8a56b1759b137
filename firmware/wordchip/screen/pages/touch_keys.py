"""A keyboard at the bottom of the screen, with Enter and Backspace around its last row."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import Frame

if False:
    from collections.abc import Callable

ENTER_KEY, DELETE_KEY = -1, -2  # other keys are letters

_NARROWEST_KEY = const(20)
_USUAL_COLUMNS = const(10)
_ROOM_FOR_ENDS = const(3)  # in letter keys
_TALLEST_ROW = const(34)
_LOWEST_ROW = const(22)
_USUAL_HEIGHT = const(104)  # it leaves the grid room for the largest letters
_SIX_ROWS = const(142)  # of the smallest tiles, under the header
_TALLEST_KEY = const(28)  # a taller one would get those letters too, and be crowded


class TouchKeys:
    def __init__(self, rows: list[bytes], width: int, height: int) -> None:
        most = width // _NARROWEST_KEY
        self.rows = [row[at : at + most] for row in rows for at in range(0, len(row), most)]
        if len(self.rows[-1]) + _ROOM_FOR_ENDS > most:
            self.rows.append(b"")
        columns = max(len(self.rows[-1]) + _ROOM_FOR_ENDS, max(map(len, self.rows)))
        self._width = width
        self._pitch = width // max(min(_USUAL_COLUMNS, most), columns)
        room = min(_USUAL_HEIGHT, height - _SIX_ROWS)
        self._row_height = max(_LOWEST_ROW, min(room // len(self.rows), _TALLEST_ROW))
        self.top = height - len(self.rows) * self._row_height

    def key_at(self, x: int, y: int) -> int | None:
        """There are no gaps between keys, and a row's outer keys reach to the screen's edges."""
        if y < self.top:
            return None
        row = (y - self.top) // self._row_height
        letters = self.rows[row]
        column = (x - self._left_of(row)) // self._pitch
        if row == len(self.rows) - 1 and not 0 <= column < len(letters):
            return ENTER_KEY if column < 0 else DELETE_KEY
        return letters[min(max(0, column), len(letters) - 1)]

    def middle_of(self, key: int) -> tuple[int, int]:
        row = len(self.rows) - 1
        x = self._left_of(row) // 2 if key == ENTER_KEY else self._width - self._left_of(row) // 2
        if key >= 0:
            row = next(at for at, letters in enumerate(self.rows) if key in letters)
            x = (
                self._left_of(row)
                + list(self.rows[row]).index(key) * self._pitch
                + self._pitch // 2
            )
        return x, self.top + row * self._row_height + self._row_height // 2

    def draw_row(
        self, frame: Frame, row: int, draw_key: "Callable[[Frame, int, int, int, int, int], None]"
    ) -> None:
        left, height = self._left_of(row), min(self._row_height - 2, _TALLEST_KEY)
        y = self.top + row * self._row_height + (self._row_height - height) // 2
        for column, letter in enumerate(self.rows[row]):
            x = left + column * self._pitch + 1
            draw_key(frame, x, y, self._pitch - 2, height, letter)
        if row == len(self.rows) - 1:
            middle = y + height // 2
            frame.box(1, y, left - 2, height, style.FAINT, 2)
            _draw_arrow(frame, left // 2 - 8, middle + 2)
            frame.box(left // 2 + 6, middle - 6, 2, 8, style.PAPER)
            frame.box(self._width - left + 1, y, left - 2, height, style.FAINT, 2)
            _draw_arrow(frame, self._width - left // 2 - 8, middle)

    def _left_of(self, row: int) -> int:
        return (self._width - len(self.rows[row]) * self._pitch) // 2


def _draw_arrow(frame: Frame, tip_x: int, tip_y: int) -> None:
    """It points left."""
    for step in range(1, 5):
        frame.box(tip_x + step, tip_y - step - 1, 1, 2 * step + 2, style.PAPER)
    frame.box(tip_x, tip_y - 1, 16, 2, style.PAPER)
