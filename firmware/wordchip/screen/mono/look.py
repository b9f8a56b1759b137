"""Sizes and shapes for one bit, and a frame that measures text by the small font."""

from wordchip.rules.answer import BLANK
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen.drawing.frame import LEFT, RIGHT, Frame
from wordchip.screen.drawing.style import CURSOR, INK, PAPER, TEXT, look
from wordchip.screen.drawing.text import code_points

if False:
    from collections.abc import Sequence

ADVANCE = 6  # of a character, whose last column is blank
LINE = 10
COLUMNS = 21
TOP = 12  # of what stands under a header
TILE = 12  # its height, and its pitch where there is room
ROW = 13  # of tiles

SOLID = look(fill=INK, border=INK, ink=PAPER, radius=0)
RING = look(fill=PAPER, border=INK, ink=INK, radius=2)
OUTLINE = look(fill=PAPER, border=INK, ink=INK, radius=0)
BARE = look(fill=PAPER, border=PAPER, ink=INK, radius=0)
MARKS = {PLACED: SOLID, ELSEWHERE: RING, ABSENT: BARE}


class MonoFrame(Frame):
    faces: "Sequence[Sequence[int]]" = ()  # the code points of the pack's tiles
    title_end = 0

    def clear(self) -> None:
        super().clear()
        self.title_end = 0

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
        """There is one size, and its colour is the opposite of what is behind it."""
        if text:
            codes = code_points(text)
            if self.right_to_left and len(codes) != len(text.encode()):
                codes = self.right_to_left.arrange(codes)
            width = len(codes) * ADVANCE - 1
            if align != LEFT:
                x -= width if align == RIGHT else width // 2
            self.add(x, y, width, LINE, BARE if behind == PAPER else SOLID, codes)

    def header(self, title: str, page: int = 0, pages: int = 1) -> None:
        """A bar at the right edge shows which of the pages this is."""
        self.text(0, 0, title[:COLUMNS])
        self.title_end = len(title) * ADVANCE
        self.box(0, LINE, self.width, 1, INK)
        if pages > 1:
            room = self.height - TOP
            self.box(self.width - 2, TOP + page * room // pages, 2, room // pages, INK)

    def button(self, right: int, y: int, label: str) -> None:
        """What a press of SELECT does, in a box that ends at `right`."""
        width = len(label) * ADVANCE + 3
        self.box(right - width, y, width, LINE, INK)
        self.text(right - width + 2, y, label, behind=INK)

    def word(
        self,
        middle: int,
        y: int,
        pitch: int,
        lines: "Sequence[Sequence[int]]",
        faces: "Sequence[int | None]",
        looks: "Sequence[str]",
    ) -> None:
        """`lines` has the code points of a shape. A tile with no mark is a letter on a rule."""
        step, index = -pitch if self.right_to_left else pitch, 0
        for line in lines:
            x = middle - len(line) * pitch // 2 + (len(line) - 1) * pitch * (step < 0)
            for cell in line:
                if cell != ord(BLANK):
                    self.text(x + (pitch - ADVANCE) // 2, y + 1, chr(cell).strip())
                else:
                    self.add(x, y, pitch - 1, TILE, MARKS.get(looks[index], BARE), faces[index])
                    if looks[index] not in MARKS:
                        self._rule(x, y, pitch - 1, looks[index] == CURSOR)
                    index += 1
                x += step
            y += ROW

    def _rule(self, x: int, y: int, width: int, is_cursor: bool) -> None:
        height = 3 if is_cursor else 1
        self.box(x + 1, y + TILE - height, width - 2, height, INK)
