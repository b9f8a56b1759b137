"""Lays out the game screen for each style of control, by its size and the round's shape."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.screen.drawing.style import BAR_HEIGHT
from wordchip.screen.drawing.text import columns_in
from wordchip.screen.pages.grid import (
    KEY_HEIGHT,
    KEYS_WIDTH,
    STRIP_HEIGHT,
    TOUCH_HEADER,
    TOUCH_MENU_WIDTH,
    GridLayout,
)
from wordchip.screen.widgets.word import fit_word

if False:
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round
    from wordchip.screen.pages.several import SeveralWords
    from wordchip.screen.widgets.free_clue import FreeClue

_FREE_CLUE: "Entry[type[FreeClue]]" = on_demand("screen.widgets.free_clue:FreeClue")
_SEVERAL: "Entry[type[SeveralWords]]" = on_demand("screen.pages.several:SeveralWords")
_USUAL_TRIES = const(6)
_KEY_WIDTH = const(10)
_BROAD_KEY_WIDTH = const(12)
_WIDEST_STRIP = const(154)
_OPEN_ROW = const(19)  # its least height under several words
_TALLEST_OPEN_ROW = const(27)


def for_buttons(pack: "Pack", round_: "Round", width: int, height: int) -> GridLayout:
    """The grid, with the alphabet and the letter strip below it, or beside it on a wide panel."""
    layout, alphabet = GridLayout(), pack.alphabet
    is_wide = 2 * width > 3 * height
    side_width = width * 4 // 9 if is_wide else width  # of the alphabet and the strip
    layout.side_middle = width - side_width // 2 if is_wide else width // 2
    layout.strip_width = min(side_width, _WIDEST_STRIP)
    layout.strip_top = height - BAR_HEIGHT - STRIP_HEIGHT - 1

    is_broad = alphabet.has_long_tiles or alphabet.right_to_left
    least_width = _BROAD_KEY_WIDTH if is_broad else _KEY_WIDTH
    key_rows = _divided_up(len(alphabet), side_width // least_width)
    layout.keys_in_row = _divided_up(len(alphabet), key_rows)
    layout.key_pitch = min(side_width // layout.keys_in_row, least_width + 2)
    layout.key_width = max(least_width, layout.key_pitch - 1)
    layout.keys_top = layout.strip_top - key_rows * KEY_HEIGHT + 1
    layout.message_columns = columns_in(layout.strip_width)
    layout.tries_x = width // 2 + 14
    grid_width = width - side_width if is_wide else width
    bottom = height - BAR_HEIGHT if is_wide else layout.keys_top
    return _with_grid(layout, pack, round_, (grid_width, BAR_HEIGHT, bottom), height // 4)


def for_keys(pack: "Pack", round_: "Round", width: int, height: int) -> GridLayout:
    """The whole grid on the left, and all else beside it."""
    layout, grid_width = GridLayout(), width - KEYS_WIDTH
    layout.header_x, layout.tries_x = grid_width + 2, grid_width + 80
    layout.message_columns = columns_in(KEYS_WIDTH)
    return _with_grid(layout, pack, round_, (grid_width, 1, height), height // 3)


def for_touch(pack: "Pack", round_: "Round", width: int, height: int) -> GridLayout:
    """`height` is what the keyboard leaves."""
    layout = GridLayout()
    layout.header_x, layout.header_y, layout.tries_x = TOUCH_MENU_WIDTH + 6, 6, width * 3 // 4
    layout.message_columns = columns_in(width - 2)
    return _with_grid(layout, pack, round_, (width, TOUCH_HEADER, height), height * 3 // 8)


def _with_grid(
    layout: GridLayout, pack: "Pack", round_: "Round", area: tuple[int, int, int], for_clue: int
) -> GridLayout:
    """`area` is a width, a top and a bottom. A clue may take `for_clue` of that height.

    Several words are above the grid as a clue is, and leave it only the open row.
    """
    (width, top, bottom), shape, tries = area, round_.shape, round_.tries
    layout.grid_middle = width // 2
    layout.clue_top = top - 1  # which leaves a gap above the grid
    if len(round_.grids) > 1:
        layout.several = load(_SEVERAL)(round_, pack.alphabet, width, top, bottom - _OPEN_ROW)
        top, tries = layout.several.bottom + 1, 1
        bottom = min(bottom + 1, top + _TALLEST_OPEN_ROW)
    elif round_.emoji or round_.clue_is_free:
        layout.clue = load(_FREE_CLUE)(pack, round_)
        top += layout.clue.fit(width, for_clue)
    elif not pack.is_themed:  # whose next round may have a clue
        layout.suits = pack.name, shape, tries, 1
    room = bottom - top
    word = fit_word(shape, width - 2, room // tries)
    if word.height * tries > room:  # it scrolls anyway, so let the tiles be larger
        word = fit_word(shape, width - 2, room // _USUAL_TRIES)
    layout.word, layout.visible_rows = word, max(1, min(tries, room // word.height))
    layout.grid_top = top + max(0, room - layout.visible_rows * word.height) // 2
    return layout


def _divided_up(amount: int, among: int) -> int:
    return (amount + among - 1) // among
