"""Lays a sheet's content out on five lines to a page."""

from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, LEFT, RIGHT
from wordchip.screen.drawing.text import code_points, wrap
from wordchip.screen.mono.layout import lines_of
from wordchip.screen.mono.look import ADVANCE, COLUMNS, LINE, MARKS, OUTLINE, ROW, SOLID, TILE, TOP
from wordchip.screen.widgets.sheet import Flow

if False:
    from collections.abc import Sequence

    from wordchip.rules.round import Round
    from wordchip.screen.mono.look import MonoFrame

_RIGHT = COLUMNS * ADVANCE - 1  # of the text, which leaves room for the bar of pages
_BAR = 8  # of a histogram, with the gap below it


class MonoFlow(Flow):
    frame: "MonoFrame"
    top = TOP

    @property
    def room(self) -> int:
        return self.frame.height - self._end

    def columns_of(self, size: int) -> int:
        return COLUMNS

    def gap(self, height: int = 6) -> None:
        """There is no room for one."""

    def keep_together(self, height: int) -> None:
        """Pages ask in the lines of a colour screen, which are half as high again."""
        super().keep_together(2 * height // 3)

    def place(self, height: int) -> bool:
        super().keep_together(height)
        return super().place(height)

    def header(self, title: str, page: int, pages: int) -> None:
        self.frame.header(title, page, pages)

    def text(
        self, text: str, color: int = style.INK, align: str = LEFT, size: int = style.TEXT
    ) -> None:
        frame, lines = self.frame, wrap(text, COLUMNS)
        super().keep_together(min(2, len(lines)) * LINE)
        x = _RIGHT // 2 if align == CENTRE else 0
        if align == LEFT and frame.right_to_left and frame.right_to_left.leads(code_points(text)):
            x, align = _RIGHT, RIGHT
        for line in lines:
            if self.place(LINE):
                frame.text(x, self.y, line, align=align)

    def pair(self, left: str, right: str, color: int = style.INK) -> None:
        lines = 1 if len(left) + len(right) < COLUMNS else 2
        if self.place(lines * LINE):
            self.frame.text(0, self.y, left)
            self.frame.text(_RIGHT, self._end - LINE, right, align=RIGHT)

    def banner(self, text: str) -> None:
        if self.place(LINE):
            self.frame.box(0, self.y, _RIGHT, LINE, style.INK)
            self.frame.text(_RIGHT // 2, self.y, text, behind=style.INK, align=CENTRE)

    def legend(self, mark: str, meaning: str) -> None:
        if self.place(ROW + 1):
            self.frame.add(0, self.y + 1, TILE - 1, TILE, MARKS[mark], 0)
            self.frame.text(TILE + 4, self.y + 2, meaning)

    def histogram(self, round_: "Round", wins: list[int]) -> None:
        frame, fewest = self.frame, len(round_.grids)
        most = max(1, max(wins))
        room = _RIGHT - 17 - ADVANCE * len(str(most))
        super().keep_together((len(wins) + 1 - fewest) * _BAR)
        for tries in range(fewest, len(wins) + 1):
            if self.place(_BAR):
                is_latest = round_.won and round_.counted and tries == round_.used
                width = max(1, room * wins[tries - 1] // most)
                frame.text(11, self.y - 1, str(tries), align=RIGHT)
                frame.add(14, self.y + 1, width, _BAR - 2, SOLID if is_latest else OUTLINE, None)
                frame.text(16 + width, self.y - 1, str(wins[tries - 1]))

    def _faces(
        self, shape: str, faces: "Sequence[int | None]", looks: "Sequence[str]", height: int
    ) -> None:
        lines, pitch = lines_of(shape, _RIGHT + 3)
        if self.place(len(lines) * ROW):
            self.frame.word(_RIGHT // 2 + 2, self.y, pitch, lines, faces, looks)
