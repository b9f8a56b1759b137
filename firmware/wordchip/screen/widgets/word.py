"""A word or phrase as tiles."""

from wordchip import const
from wordchip.limits import MAX_LENGTH
from wordchip.rules.answer import BLANK
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.style import FAINT, LINE_HEIGHTS, TEXT
from wordchip.screen.drawing.text import code_points, wrap

if False:
    from collections.abc import Sequence

_LARGEST_TILE = const(36)
_LOWEST_TILE = const(17)  # below this letters get hard to read, so the grid scrolls instead


class WordLayout:
    """The tiles of one shape, on several lines if it is long, as large as the room allows."""

    def __init__(self, shape: str, width: int, height: int, lowest: int = _LOWEST_TILE) -> None:
        longest_word = max(len(word) for word in shape.replace("-", "- ").split())
        room = MAX_LENGTH if longest_word <= MAX_LENGTH else (longest_word + 1) // 2
        self._lines = [code_points(line) for line in wrap(shape, max(room, width // 16))]
        columns = max(len(line) for line in self._lines)
        self._gap = 2 if width // columns >= 15 else 1
        across = min((width + self._gap) // columns - self._gap, _LARGEST_TILE)
        between = 0 if len(self._lines) == 1 else 4  # sets the lines of one try apart from the next
        down = (height - between) // len(self._lines) - 2
        self._tile_height = max(lowest, min(down, max(across, 21)))
        self._tile_width = min(across, self._tile_height)
        self.height = len(self._lines) * (self._tile_height + 2) + between

    def draw(
        self,
        frame: Frame,
        middle: int,
        y: int,
        faces: "Sequence[int | None]",
        looks: "Sequence[str]",
        turning: int = -1,
    ) -> None:
        """The tile at `turning` is drawn edge on, as if it were being flipped."""
        width, height = self._tile_width, self._tile_height
        pitch = width + self._gap
        step = -pitch if frame.right_to_left else pitch
        blank = ord(BLANK)
        index = 0
        for line in self._lines:
            x = middle - (len(line) * pitch - self._gap) // 2
            if step < 0:
                x += (len(line) - 1) * pitch
            for cell in line:
                if cell != blank:
                    top = y + (height - LINE_HEIGHTS[TEXT]) // 2
                    frame.text(x + width // 2, top, chr(cell).strip(), FAINT, align=CENTRE)
                elif index == turning:
                    frame.tile(x, y + height // 3, width, height // 3, looks[index], None)
                else:
                    frame.tile(x, y, width, height, looks[index], faces[index])
                index += cell == blank
                x += step
            y += height + 2
