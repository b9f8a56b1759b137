"""What the screen should show, kept from one drawing to the next.

A page lists boxes, tiles and text in *parts*, such as one row of the grid. A part is listed again
only when its state has changed, and then only the items that differ mark pixels as changed:

    if frame.part(self.chosen):
        frame.text(x, y, names[self.chosen])
"""

from wordchip import const
from wordchip.screen.drawing.style import (
    CHARACTER_WIDTHS,
    INK,
    LINE_HEIGHTS,
    PAPER,
    TEXT,
    look,
)
from wordchip.screen.drawing.text import code_points

if False:
    from typing import Any

    from wordchip.screen.drawing.right_to_left import RightToLeft

# Items lie end to end in a list: as objects they would take four times the heap. Each is its x,
# y, width, height, look and content. The content is nothing, a letter, or a text's code points;
# a text has its font size for a radius.
ITEM_SIZE = 6
PICTURE = -1  # the look of an item whose content is a function that paints it

LEFT, CENTRE, RIGHT = "left", "centre", "right"  # which point of a text its x gives

_MOST_IN_PART = const(10)  # items; a longer list might find no gap in the heap
_FAR = const(9999)
_NEW_ITEM = const((0, 0, 0, 0, 0, 0))


class Part:
    """`left`, `top`, `right` and `bottom` are the box around what has changed, and is not sent."""

    def __init__(self, continues: bool = False) -> None:
        self.continues = continues  # it holds what did not fit in the part before
        self.state: object = self  # which equals no state that a page can give
        self.detail: object = None
        self.items: list[Any] = []  # later ones are drawn over earlier ones
        self.first_row, self.end_row = _FAR, 0  # of pixels; no item has been outside them
        self.mark_sent()

    def mark_sent(self) -> None:
        self.left = self.top = _FAR
        self.right = self.bottom = 0

    def mark_changed(self, at: int) -> None:
        items = self.items
        x, y = items[at], items[at + 1]
        if x < self.left:
            self.left = x
        if y < self.top:
            self.top = y
            self.first_row = min(y, self.first_row)
        x += items[at + 2]
        y += items[at + 3]
        if x > self.right:
            self.right = x
        if y > self.bottom:
            self.bottom = y
            self.end_row = max(y, self.end_row)

    def cut(self, size: int) -> None:
        for at in range(size, len(self.items), ITEM_SIZE):
            self.mark_changed(at)
        del self.items[size:]


class Frame:
    def __init__(
        self, width: int, height: int, bar_height: int = 0, draw_labels: "Any" = None
    ) -> None:
        """The bar at the bottom says what the controls do, so they are the ones to draw it."""
        self.width = width
        self.height = height
        self.floor = height - bar_height  # a page stays above it
        self.draw_labels = draw_labels
        self.right_to_left: RightToLeft | None = None  # set while such a pack is in play
        self.parts: list[Part] = []
        self._parts_seen = 0
        self._listing: Part | None = None
        self._at = 0  # in its items

    def clear(self) -> None:
        """Start afresh, as for another page."""
        self.parts = []
        self._parts_seen = 0
        self._listing = None

    def part(self, state: object = None, detail: object = None) -> bool:
        """Begin the next part. False if both are as they were last time: then list nothing."""
        self._end_part()
        if self._parts_seen == len(self.parts):
            self.parts.append(Part())
        part = self.parts[self._parts_seen]
        self._parts_seen += 1
        if part.state == state and part.detail == detail:
            while self._next_continues():
                self._parts_seen += 1
            return False
        part.state, part.detail = state, detail
        self._listing, self._at = part, 0
        return True

    def end(self) -> None:
        """The page has given all its parts. Any more that it had last time become empty."""
        self._end_part()
        for index in range(self._parts_seen, len(self.parts)):
            part = self.parts[index]
            part.state = part
            part.cut(0)
        self._parts_seen = 0

    def box(self, x: int, y: int, width: int, height: int, color: int, radius: int = 0) -> None:
        self.add(x, y, width, height, look(color, color, color, radius), None)

    def picture(self, x: int, y: int, width: int, height: int, paint: "Any") -> None:
        """For more shapes than the heap could list: `paint(painter, strip, x, y, strip_height)`."""
        self.add(x, y, width, height, PICTURE, paint)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        color: int = INK,
        behind: int = PAPER,
        size: int = TEXT,
        align: str = LEFT,
    ) -> None:
        if text:
            codes = code_points(text)
            if self.right_to_left and len(codes) != len(text.encode()):
                codes = self.right_to_left.arrange(codes)
            width = len(codes) * CHARACTER_WIDTHS[size] + 1
            if align != LEFT:
                x -= width if align == RIGHT else width // 2
            self.add(x, y, width, LINE_HEIGHTS[size], look(behind, behind, color, size), codes)

    def add(self, x: int, y: int, width: int, height: int, paint: int, content: object) -> None:
        """`paint` is from `style.look`. A tile's `content` is its letter, or None."""
        if width <= 0:
            return
        if self._at == _MOST_IN_PART * ITEM_SIZE:
            self._continue_part()
        part, at = self._listing, self._at
        assert part
        x, y = max(0, x), max(0, y)
        items = part.items
        self._at = at + ITEM_SIZE
        if at == len(items):
            items.extend(_NEW_ITEM)
        elif (
            items[at + 5] == content
            and items[at + 4] == paint
            and items[at] == x
            and items[at + 1] == y
            and items[at + 2] == width
            and items[at + 3] == height
        ):
            return
        else:
            part.mark_changed(at)
        items[at], items[at + 1], items[at + 2] = x, y, width
        items[at + 3], items[at + 4], items[at + 5] = height, paint, content
        part.mark_changed(at)

    def _next_continues(self) -> bool:
        return self._parts_seen < len(self.parts) and self.parts[self._parts_seen].continues

    def _continue_part(self) -> None:
        if not self._next_continues():
            self.parts.insert(self._parts_seen, Part(continues=True))
        self._listing, self._at = self.parts[self._parts_seen], 0
        self._parts_seen += 1

    def _end_part(self) -> None:
        if self._listing:
            if self._at < len(self._listing.items):
                self._listing.cut(self._at)
            while self._next_continues():
                self.parts[self._parts_seen].cut(0)
                self._parts_seen += 1
            self._listing = None
