"""A word or phrase as tiles."""

from wordchip import const
from wordchip.limits import MAX_LENGTH
from wordchip.rules.answer import BLANK
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.style import FAINT, LINE_HEIGHTS, TEXT, TILES
from wordchip.screen.drawing.text import code_points, wrap

if False:
    from collections.abc import Sequence

_LARGEST_TILE = const(36)
_LOWEST_TILE = const(17)  # below this letters get hard to read, so the grid scrolls instead


def fit_word(shape: str, width: int, height: int, lowest: int = _LOWEST_TILE) -> "WordLayout":
    """The tiles of one shape, on several lines if it is long, as large as the room allows."""
    word = WordLayout()
    longest_word = max(len(each) for each in shape.replace("-", "- ").split())
    room = MAX_LENGTH if longest_word <= MAX_LENGTH else (longest_word + 1) // 2
    word._lines = lines = [code_points(line) for line in wrap(shape, max(room, width // 16))]
    columns = max(len(line) for line in lines)
    word._gap = 2 if width // columns >= 15 else 1
    across = min((width + word._gap) // columns - word._gap, _LARGEST_TILE)
    between = 0 if len(lines) == 1 else 4  # sets the lines of one try apart from the next
    down = (height - between) // len(lines) - 2
    word._tile_height = max(lowest, min(down, max(across, 21)))
    word._tile_width = min(across, word._tile_height)
    word.height = len(lines) * (word._tile_height + 2) + between
    return word


class WordLayout:
    """`fit_word` makes one. As a function, that code need not stay in the heap."""

    height: int
    _lines: "list[Sequence[int]]"
    _gap: int
    _tile_width: int
    _tile_height: int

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
                    frame.add(x, y + height // 3, width, height // 3, TILES[looks[index]], None)
                else:
                    frame.add(x, y, width, height, TILES[looks[index]], faces[index])
                index += cell == blank
                x += step
            y += height + 2
