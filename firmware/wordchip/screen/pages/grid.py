"""Where things go on the game screen. `layout` works it out, and then leaves the heap."""

from wordchip.screen.drawing.style import MARGIN

if False:
    from wordchip.screen.pages.several import SeveralWords
    from wordchip.screen.widgets.free_clue import FreeClue
    from wordchip.screen.widgets.word import WordLayout

KEY_HEIGHT = 16  # of the letters that show what is known
STRIP_HEIGHT = 28
KEYS_WIDTH = 128  # of a keyboard's map: 18 characters, as on the narrowest screen
TOUCH_HEADER = 28  # its height, which is two lines of a message
TOUCH_MENU_WIDTH = 62


class GridLayout:
    suits: object = None  # the pack, shape, tries and count of words of any round that can reuse it
    clue: "FreeClue | None" = None
    several: "SeveralWords | None" = None
    header_x = MARGIN
    header_y = 0
    tries_x: int  # the middle of the header's count
    message_columns: int
    clue_top: int
    word: "WordLayout"
    grid_middle: int
    grid_top: int
    visible_rows: int

    # With two buttons, the alphabet and the letter strip.
    side_middle: int
    strip_width: int
    strip_top: int
    keys_in_row: int
    key_pitch: int
    key_width: int
    keys_top: int
