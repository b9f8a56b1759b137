"""What the screen should show, as items that can be compared with those it shows now."""

import struct

from wordchip import const
from wordchip.screen.style import (
    BAR_HEIGHT,
    CARD,
    CHARACTER_WIDTHS,
    FAINT,
    INK,
    LINE,
    LINE_HEIGHTS,
    MARGIN,
    PAPER,
    TEXT,
    TILES,
)

if False:
    from collections.abc import Iterator

# Items lie end to end in one buffer: as tuples they would take five times the heap. Each has
# a mark that occurs nowhere else, its size, x, y, width and height, then fill, border, ink,
# radius and letter. A label has its font size for a radius, and is followed by its text.
ITEM = ">HB4H5B"
ITEM_SIZE = 16
NO_LETTER = 100
LABEL = 101  # in place of a letter
_MARK = const(0xFFFF)
_LABEL_WIDTH = const(42)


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
    def __init__(self, width: int, height: int, capacity: int = 0) -> None:
        self.width = width
        self.height = height
        self.items = bytearray(capacity)  # later ones are drawn over earlier ones
        self.clear()

    def clear(self) -> None:
        self.items[:] = b""  # MicroPython keeps the memory for the next items

    def touching(self, left: int, top: int, right: int, bottom: int) -> "Iterator[bytearray]":
        """The items that reach into an area. It runs for every strip, so it unpacks none."""
        items = self.items
        at = 0
        while at < len(items):
            end = at + items[at + 2]
            y = items[at + 5] << 8 | items[at + 6]
            if y < bottom and y + (items[at + 9] << 8 | items[at + 10]) > top:
                x = items[at + 3] << 8 | items[at + 4]
                if x < right and x + (items[at + 7] << 8 | items[at + 8]) > left:
                    yield items[at:end]
            at = end

    def areas_not_in(self, other: "Frame") -> "Iterator[tuple[int, ...]]":
        items, others = self.items, other.items
        at = 0
        while at < len(items):
            end = at + items[at + 2]
            item = items[at:end]
            # Most items have not moved in the buffer, which spares the search.
            if item != others[at:end] and item not in others:
                yield struct.unpack_from(">4H", item, 3)
            at = end

    def box(self, x: int, y: int, width: int, height: int, color: int, radius: int = 0) -> None:
        self._add(x, y, width, height, (color, color, color, radius), NO_LETTER)

    def tile(self, x: int, y: int, width: int, height: int, look: str, letter: int | None) -> None:
        self._add(x, y, width, height, TILES[look], NO_LETTER if letter is None else letter)

    def letter(self, x: int, y: int, width: int, height: int, color: int, letter: int) -> None:
        self._add(x, y, width, height, (PAPER, PAPER, color, 0), letter)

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
            look = (behind, behind, color, size)
            self._add(x - width * align // 2, y, width, LINE_HEIGHTS[size], look, LABEL, text)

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

    def _add(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        look: "tuple[int, ...]",
        letter: int,
        text: str = "",
    ) -> None:
        if width > 0:
            encoded = text.encode()
            size = ITEM_SIZE + len(encoded)
            self.items += struct.pack(
                ITEM, _MARK, size, max(0, x), max(0, y), width, height, *look, letter
            )
            self.items += encoded
