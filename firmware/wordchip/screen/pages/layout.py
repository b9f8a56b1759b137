"""Where things go on the game screen of a board with two buttons."""

from wordchip import const
from wordchip.pack.alphabet import Alphabet
from wordchip.screen.drawing.style import BAR_HEIGHT
from wordchip.screen.drawing.text import columns_in
from wordchip.screen.pages.grid import GridLayout

if False:
    from wordchip.screen.widgets.free_clue import FreeClue

KEY_HEIGHT = 16
STRIP_HEIGHT = 28
_KEY_WIDTH = const(10)
_BROAD_KEY_WIDTH = const(12)
_WIDEST_STRIP = const(154)


def _divided_up(amount: int, among: int) -> int:
    return (amount + among - 1) // among


class PlayLayout(GridLayout):
    """The grid, with the alphabet and the letter strip below it, or beside it on a wide panel."""

    def __init__(
        self,
        width: int,
        height: int,
        shape: str,
        tries: int,
        alphabet: Alphabet,
        clue: "FreeClue | None",
    ) -> None:
        is_wide = 2 * width > 3 * height
        side_width = width * 4 // 9 if is_wide else width  # of the alphabet and the strip
        grid_width = width - side_width if is_wide else width
        self.side_middle = width - side_width // 2 if is_wide else width // 2
        self.strip_width = min(side_width, _WIDEST_STRIP)
        self.strip_top = height - BAR_HEIGHT - STRIP_HEIGHT - 1

        letters = len(alphabet)
        is_broad = alphabet.has_long_tiles or alphabet.right_to_left
        least_width = _BROAD_KEY_WIDTH if is_broad else _KEY_WIDTH
        key_rows = _divided_up(letters, side_width // least_width)
        self.keys_in_row = _divided_up(letters, key_rows)
        self.key_pitch = min(side_width // self.keys_in_row, least_width + 2)
        self.key_width = max(least_width, self.key_pitch - 1)
        self.keys_top = self.strip_top - key_rows * KEY_HEIGHT + 1
        self.message_columns = columns_in(self.strip_width)
        self.tries_x = width // 2 + 14
        self.most_for_clue = height // 4
        bottom = height - BAR_HEIGHT if is_wide else self.keys_top
        self.fit(shape, tries, clue, grid_width, BAR_HEIGHT, bottom)
