"""Where the grid goes on the game screen, by its room, the word's shape and the tries."""

from wordchip import const
from wordchip.screen.drawing.style import MARGIN
from wordchip.screen.widgets.word import WordLayout

if False:
    from wordchip.screen.widgets.free_clue import FreeClue

_USUAL_TRIES = const(6)


class GridLayout:
    header_x = MARGIN
    header_y = 0
    tries_x: int  # the middle of the header's count
    message_columns: int
    most_for_clue: int  # its height

    def fit(
        self, shape: str, tries: int, clue: "FreeClue | None", width: int, top: int, bottom: int
    ) -> None:
        """The clue, if any, and the grid below it fill that much of the screen's left side."""
        self.room = width, top, bottom
        self.grid_middle = width // 2
        self.clue_top = top - 1  # which leaves a gap above the grid
        top += clue.fit(width, self.most_for_clue) if clue else 0
        room = bottom - top
        self.word = WordLayout(shape, width - 2, room // tries)
        if self.word.height * tries > room:  # it scrolls anyway, so let the tiles be larger
            self.word = WordLayout(shape, width - 2, room // _USUAL_TRIES)
        self.visible_rows = max(1, min(tries, room // self.word.height))
        self.grid_top = top + max(0, room - self.visible_rows * self.word.height) // 2
