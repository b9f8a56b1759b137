"""Where things go, computed from the panel's size, the answer's shape and the number of tries."""

from wordchip import const
from wordchip.limits import MAX_LENGTH
from wordchip.rules.answer import BLANK
from wordchip.screen.frame import Frame, wrap
from wordchip.screen.style import BAR_HEIGHT, FAINT, LINE_HEIGHTS, TEXT

if False:
    from collections.abc import Sequence

KEY_WIDTH = 10
KEY_HEIGHT = 16
STRIP_HEIGHT = 28
_WIDEST_STRIP = const(154)
_LARGEST_TILE = const(36)
_LOWEST_TILE = const(17)  # below this letters get hard to read, so the grid scrolls instead


class WordLayout:
    """One word or phrase as tiles, on several lines if it is long."""

    def __init__(self, shape: str, width: int, height: int) -> None:
        longest_word = max(len(word) for word in shape.replace("-", "- ").split())
        room = MAX_LENGTH if longest_word <= MAX_LENGTH else (longest_word + 1) // 2
        self._lines = wrap(shape, max(room, width // 16))
        columns = max(len(line) for line in self._lines)
        self._gap = 2 if width // columns >= 15 else 1
        across = min((width + self._gap) // columns - self._gap, _LARGEST_TILE)
        between = 0 if len(self._lines) == 1 else 4  # sets the lines of one try apart from the next
        down = (height - between) // len(self._lines) - 2
        self._tile_height = max(_LOWEST_TILE, min(down, max(across, 21)))
        self._tile_width = min(across, self._tile_height)
        self.height = len(self._lines) * (self._tile_height + 2) + between

    def draw(
        self,
        frame: Frame,
        middle: int,
        y: int,
        letters: "Sequence[int | None]",
        looks: "Sequence[str]",
        turning: int = -1,
    ) -> None:
        """The tile at `turning` is drawn edge on, as if it were being flipped."""
        width, height = self._tile_width, self._tile_height
        index = 0
        for line in self._lines:
            x = middle - (len(line) * (width + self._gap) - self._gap) // 2
            for cell in line:
                if cell != BLANK:
                    top = y + (height - LINE_HEIGHTS[TEXT]) // 2
                    frame.text(x + width // 2, top, cell.strip(), FAINT, align=1)
                elif index == turning:
                    frame.tile(x, y + height // 3, width, height // 3, looks[index], None)
                else:
                    frame.tile(x, y, width, height, looks[index], letters[index])
                index += cell == BLANK
                x += width + self._gap
            y += height + 2


class PlayLayout:
    """The grid, with the alphabet and the letter strip below it, or beside it on a wide panel."""

    def __init__(self, width: int, height: int, shape: str, tries: int, letters: int) -> None:
        side_width = width * 4 // 9 if 2 * width > 3 * height else 0
        grid_width = width - side_width
        self.grid_middle = grid_width // 2
        self.side_middle = width - (side_width or width) // 2 - (0 if side_width else width % 2)
        self.strip_width = min(side_width or width, _WIDEST_STRIP)
        self.strip_top = height - BAR_HEIGHT - STRIP_HEIGHT - 1

        key_rows = -(-letters // ((side_width or width) // KEY_WIDTH))
        self.keys_in_row = -(-letters // key_rows)
        self.key_pitch = min((side_width or width) // self.keys_in_row, KEY_WIDTH + 2)
        self.keys_top = self.strip_top - key_rows * KEY_HEIGHT + 1
        room = (height - BAR_HEIGHT if side_width else self.keys_top) - BAR_HEIGHT

        self.word = WordLayout(shape, grid_width - 2, room // tries)
        if self.word.height * tries > room:  # it scrolls anyway, so let the tiles be larger
            self.word = WordLayout(shape, grid_width - 2, room // 6)
        self.visible_rows = max(1, min(tries, room // self.word.height))
        self.grid_top = BAR_HEIGHT + max(0, room - self.visible_rows * self.word.height) // 2
