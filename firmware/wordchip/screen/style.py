"""Colours, and the look of each kind of tile."""

from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

# Colours are indexes into a palette.
PAPER, CARD, LINE, FAINT, INK, GOOD, NEAR, ALERT = range(8)
PALETTES = (
    (0x101018, 0x282C38, 0x505868, 0x98A2B1, 0xF4F6F8, 0x2FBF7F, 0xFFCE4A, 0xFF8A7A),
    (0x000000, 0x2A2A2A, 0x6A6A6A, 0xC0C0C0, 0xFFFFFF, 0xFF7A1A, 0x9ADCFF, 0xFFFFFF),  # contrast
)

EMPTY = "empty"
TYPED = "typed"
CURSOR = "cursor"
CHOSEN = "chosen"
ROUND = 99

# Fill, border, letter, and radius. The three marks are a square, a disc and a hollow frame,
# so that they can be told apart without colour.
TILES = {
    PLACED: (GOOD, GOOD, PAPER, 2),
    ELSEWHERE: (NEAR, NEAR, PAPER, ROUND),
    ABSENT: (PAPER, LINE, FAINT, 2),
    EMPTY: (CARD, CARD, INK, 2),
    TYPED: (LINE, LINE, INK, 2),
    CURSOR: (CARD, INK, FAINT, 2),
    CHOSEN: (INK, INK, PAPER, 4),
}

TEXT = 12  # font sizes
TITLE = 18
CHARACTER_WIDTHS = {TEXT: 7, TITLE: 11}
LINE_HEIGHTS = {TEXT: 14, TITLE: 23}
MARGIN = 4
BAR_HEIGHT = 15  # of the header, and of the button labels
