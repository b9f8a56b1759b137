"""What the screen should show, as a list of items that can be compared with the last one."""

from wordchip.screen.style import (
    BAR_HEIGHT,
    CARD,
    CHARACTER_WIDTHS,
    FAINT,
    INK,
    LINE,
    LINE_HEIGHTS,
    MARGIN,
    PALETTES,
    PAPER,
    TEXT,
    TILES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# An item is x, y, width, height, one of these kinds, and the kind's own fields.
SHAPE = 0  # fill, border, letter's colour and radius as one tuple; a letter or None
LABEL = 1  # text, size, colour, and the colour behind it

_LABEL_WIDTH = 42
_BARE = [(PAPER, PAPER, color, 0) for color in range(len(PALETTES[0]))]  # shared, to spare heap


def wrap(text: str, columns: int) -> list[str]:
    """Break at spaces and after hyphens, or inside a word that is longer than a line."""
    lines = []
    while len(text) > columns:
        end = max(text.rfind(" ", 0, columns + 1), text.rfind("-", 0, columns) + 1)
        end = end if end > 0 else columns
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines + [text] if text else lines


class Frame:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.items: list[tuple[Any, ...]] = []  # later ones are drawn over earlier ones

    def box(self, x: int, y: int, width: int, height: int, color: int, radius: int = 0) -> None:
        if width > 0:
            self.items.append((x, y, width, height, SHAPE, (color, color, color, radius), None))

    def tile(self, x: int, y: int, width: int, height: int, look: str, letter: int | None) -> None:
        self.items.append((x, y, width, height, SHAPE, TILES[look], letter))

    def letter(self, x: int, y: int, width: int, height: int, color: int, letter: int) -> None:
        self.items.append((x, y, width, height, SHAPE, _BARE[color], letter))

    def text(
        self,
        x: int,
        y: int,
        text: str,
        color: int = INK,
        behind: int = PAPER,
        size: int = TEXT,
        align: int = 0,
    ) -> None:
        """`align` is 0 to start at `x`, 1 to centre on it, 2 to end at it."""
        width = len(text) * CHARACTER_WIDTHS[size] + 1
        if text:
            x -= width * align // 2
            self.items.append((x, y, width, LINE_HEIGHTS[size], LABEL, text, size, color, behind))

    def header(self, left: str, right: str = "") -> None:
        room = (self.width - MARGIN) // CHARACTER_WIDTHS[TEXT] - (len(right) + 1 if right else 0)
        self.text(MARGIN, 0, left[:room], FAINT)
        self.text(self.width - MARGIN, 0, right, FAINT, align=2)
        self.box(0, BAR_HEIGHT, self.width, 1, CARD)

    def labels(self, left: str, right: str, both: str = "") -> None:
        """What the buttons below do."""
        y = self.height - BAR_HEIGHT
        for x, text in ((0, left), (self.width - _LABEL_WIDTH, right)):
            if text:
                self.box(x, y, _LABEL_WIDTH, BAR_HEIGHT, CARD, 4)
                self.text(x + _LABEL_WIDTH // 2, y, text, INK, CARD, align=1)
        if both:  # between the two, and joined to both
            self.box(_LABEL_WIDTH, y + BAR_HEIGHT // 2, self.width - 2 * _LABEL_WIDTH, 1, LINE)
            self.box(self.width // 2 - 17, y + BAR_HEIGHT // 2, 34, 1, PAPER)
            self.text(self.width // 2, y, both, FAINT, align=1)
