"""Where things go on the game screen, by the panel's size, the word's shape and the tries."""

from wordchip import const
from wordchip.pack.alphabet import Alphabet
from wordchip.screen.drawing.style import BAR_HEIGHT
from wordchip.screen.widgets.word import WordLayout

if False:
    from wordchip.screen.widgets.free_clue import FreeClue

KEY_HEIGHT = 16
STRIP_HEIGHT = 28
_KEY_WIDTH = const(10)
_BROAD_KEY_WIDTH = const(12)
_WIDEST_STRIP = const(154)
_USUAL_TRIES = const(6)


def _divided_up(amount: int, among: int) -> int:
    return (amount + among - 1) // among


class PlayLayout:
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
        self.grid_middle = grid_width // 2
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
        self.clue_top = BAR_HEIGHT - 1  # which leaves a gap above the grid
        top = BAR_HEIGHT + (clue.fit(grid_width, height // 4) if clue else 0)
        room = (height - BAR_HEIGHT if is_wide else self.keys_top) - top

        self.word = WordLayout(shape, grid_width - 2, room // tries)
        if self.word.height * tries > room:  # it scrolls anyway, so let the tiles be larger
            self.word = WordLayout(shape, grid_width - 2, room // _USUAL_TRIES)
        self.visible_rows = max(1, min(tries, room // self.word.height))
        self.grid_top = top + max(0, room - self.visible_rows * self.word.height) // 2
