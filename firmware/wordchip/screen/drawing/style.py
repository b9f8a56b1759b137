"""Colours, sizes, and the look of each kind of tile."""

from wordchip.rules.clues import UNTRIED
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

# Colours are indexes into a palette.
PAPER, CARD, LINE, FAINT, INK, GOOD, NEAR, ALERT = 0, 1, 2, 3, 4, 5, 6, 7
PALETTE = (0x101018, 0x282C38, 0x505868, 0x98A2B1, 0xF4F6F8, 0x2FBF7F, 0xFFCE4A, 0xFF8A7A)
CONTRAST_PALETTE = (0x000000, 0x2A2A2A, 0x6A6A6A, 0xC0C0C0, 0xFFFFFF, 0xFF7A1A, 0x9ADCFF, 0xFFFFFF)


def look(fill: int, border: int, ink: int, radius: int) -> int:
    """How an item is painted, as one number, which takes no heap and is quick to compare."""
    return radius << 12 | ink << 8 | border << 4 | fill


EMPTY = UNTRIED
TYPED = "typed"
CURSOR = "cursor"
CHOSEN = "chosen"

# The three marks are a square, a disc and a hollow frame, so that they differ without colour.
TILES = {
    PLACED: look(fill=GOOD, border=GOOD, ink=PAPER, radius=2),
    ELSEWHERE: look(fill=NEAR, border=NEAR, ink=PAPER, radius=99),
    ABSENT: look(fill=PAPER, border=LINE, ink=FAINT, radius=2),
    EMPTY: look(fill=CARD, border=CARD, ink=INK, radius=2),
    TYPED: look(fill=LINE, border=LINE, ink=INK, radius=2),
    CURSOR: look(fill=CARD, border=INK, ink=FAINT, radius=2),
    CHOSEN: look(fill=INK, border=INK, ink=PAPER, radius=4),
}
# The same states as bare letters.
LETTERS = {
    PLACED: look(fill=PAPER, border=PAPER, ink=GOOD, radius=0),
    ELSEWHERE: look(fill=PAPER, border=PAPER, ink=NEAR, radius=0),
    ABSENT: look(fill=PAPER, border=PAPER, ink=LINE, radius=0),
    UNTRIED: look(fill=PAPER, border=PAPER, ink=INK, radius=0),
}

TEXT = 12  # font sizes
TITLE = 18
CHARACTER_WIDTHS = {TEXT: 7, TITLE: 11}
LINE_HEIGHTS = {TEXT: 14, TITLE: 23}
MARGIN = 4
BAR_HEIGHT = 15  # of the header, and of the button labels
