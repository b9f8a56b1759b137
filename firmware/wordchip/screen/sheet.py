"""A page for reading. Its content flows down, and onto further pages when it has to."""

from wordchip.screen import style
from wordchip.screen.frame import Frame, wrap
from wordchip.screen.gestures import BACK, NEXT, PICK
from wordchip.screen.layout import WordLayout
from wordchip.screen.page import Page
from wordchip.screen.style import MARGIN

if False:
    from collections.abc import Callable, Sequence

    from wordchip.screen.handheld import Handheld

_TOP = style.BAR_HEIGHT + 4
_LINE = style.LINE_HEIGHTS[style.TEXT]


class Flow:
    """Lays out all of the content, but keeps only the page that is wanted."""

    def __init__(self, frame: Frame, wanted: int) -> None:
        self.page = 0
        self.columns = (frame.width - 2 * MARGIN) // style.CHARACTER_WIDTHS[style.TEXT]
        self._frame = frame
        self._wanted = wanted
        self._y = _TOP

    def gap(self, height: int = 6) -> None:
        self._y += height * (self._y > _TOP)

    def keep_together(self, height: int) -> None:
        if self._y > _TOP and self._y + height > self._frame.height - style.BAR_HEIGHT - 1:
            self.page += 1
            self._y = _TOP

    def text(
        self, text: str, color: int = style.INK, centred: bool = False, size: int = style.TEXT
    ) -> None:
        lines = wrap(text, (self._frame.width - 2 * MARGIN) // style.CHARACTER_WIDTHS[size])
        self.keep_together(min(3, len(lines)) * style.LINE_HEIGHTS[size])
        for line in lines:
            frame, y = self._place(style.LINE_HEIGHTS[size])
            frame.text(
                frame.width // 2 if centred else MARGIN, y, line, color, size=size, align=centred
            )

    def pair(self, left: str, right: str, color: int = style.INK) -> None:
        frame, y = self._place(_LINE + 1)
        frame.text(MARGIN, y, left, style.FAINT)
        frame.text(frame.width - MARGIN, y, right, color, align=2)

    def legend(self, mark: str, meaning: str) -> None:
        frame, y = self._place(25)
        frame.tile(MARGIN, y, 23, 23, mark, 0)
        frame.text(MARGIN + 31, y + 4, meaning)

    def bar(self, label: str, value: int, most: int, color: int) -> None:
        frame, y = self._place(_LINE + 1)
        room = frame.width - 27 - MARGIN - style.CHARACTER_WIDTHS[style.TEXT] * len(str(most))
        width = max(2, room * value // most)
        frame.text(19, y, label, style.FAINT, align=2)
        frame.box(23, y + 1, width, _LINE - 2, color)
        frame.text(26 + width, y, str(value))

    def tiles(
        self, shape: str, letters: "Sequence[int | None]", looks: "Sequence[str]", height: int = 25
    ) -> None:
        layout = WordLayout(shape, self._frame.width - 2, height)
        frame, y = self._place(layout.height + 1)
        layout.draw(frame, frame.width // 2, y + 2, letters, looks)

    def _place(self, height: int) -> tuple[Frame, int]:
        self.keep_together(height)
        self._y += height
        frame = self._frame
        return frame if self.page == self._wanted else Frame(
            frame.width, frame.height
        ), self._y - height


class Sheet(Page):
    """Left turns the page, right does `action`, and holding right closes."""

    def __init__(self, handheld: "Handheld", title: str, fill: "Callable[[Flow], None]") -> None:
        self.handheld = handheld
        self.title = title
        self.label = "OK"
        self.both = ""  # a label for both buttons, which always close
        self.action: Callable[[], None] = handheld.close_page
        self._fill = fill
        self._page = 0
        self._pages = 1

    def draw(self, frame: Frame) -> None:
        flow = Flow(frame, self._page)
        self._fill(flow)
        self._pages = flow.page + 1
        frame.header(self.title, f"{self._page + 1}/{self._pages}" if flow.page else "")
        if self.label:
            frame.labels("More" if flow.page else "", self.label, self.both)

    def press(self, gesture: int, time: int) -> None:
        if gesture in (NEXT, BACK):
            self._page = (self._page + (1 if gesture == NEXT else -1)) % self._pages
        elif gesture == PICK:
            self.action()
        else:
            self.handheld.close_page()
