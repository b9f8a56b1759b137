"""A page for reading. Its content flows down, and onto further pages when it has to."""

from wordchip import const
from wordchip.loader import load
from wordchip.rules.answer import BLANK
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, LEFT, RIGHT, Frame
from wordchip.screen.drawing.style import MARGIN
from wordchip.screen.drawing.text import code_points, columns_in, wrap
from wordchip.screen.input.events import SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page
from wordchip.screen.widgets.word import fit_word

if False:
    from collections.abc import Sequence

_LINE = const(14)  # a line of text
_LINES_KEPT_TOGETHER = const(3)


class Flow:
    """Measures all of the content, but lists only what falls on the page that is wanted."""

    top = 19  # under the header

    def __init__(self, frame: Frame, wanted: int, context: Context) -> None:
        self.page = 0
        self.frame = frame
        self.indent(0)
        self._wanted = wanted
        self._context = context
        self.y = self.top  # of the piece that was placed last
        self._end = self.top

    @property
    def room(self) -> int:
        """The height that is left on this page."""
        return self.frame.floor - 1 - self._end

    def indent(self, left: int) -> None:
        """Leave this much of the screen's left side alone."""
        self.left = left
        self.middle = (left + self.frame.width) // 2
        self.columns = self.columns_of(style.TEXT)

    def columns_of(self, size: int) -> int:
        return columns_in(self.frame.width - self.left - (6 if self.left else 2 * MARGIN), size)

    def header(self, title: str, page: int, pages: int) -> None:
        bars.header(self.frame, title, page, pages)

    def gap(self, height: int = 6) -> None:
        """A page never starts with one."""
        if self._end > self.top:
            self._end += height

    def keep_together(self, height: int) -> None:
        """Turn the page, unless this much still fits on it."""
        if self._end > self.top and height > self.room:
            self.page += 1
            self._end = self.top

    def text(
        self, text: str, color: int = style.INK, align: str = LEFT, size: int = style.TEXT
    ) -> None:
        frame, height = self.frame, style.LINE_HEIGHTS[size]
        lines = wrap(text, self.columns_of(size))
        self.keep_together(min(_LINES_KEPT_TOGETHER, len(lines)) * height)
        x = self.middle if align == CENTRE else self.left + MARGIN
        if align == LEFT and frame.right_to_left and frame.right_to_left.leads(code_points(text)):
            x, align = frame.width - MARGIN, RIGHT
        for line in lines:
            if self.place(height):
                frame.text(x, self.y, line, color, size=size, align=align)

    def pair(self, left: str, right: str, color: int = style.INK) -> None:
        """A name and its value, on two lines if they are too long for one."""
        lines = 1 if len(left) + 1 + len(right) <= self.columns else 2
        if self.place(lines * _LINE):
            frame = self.frame
            frame.text(self.left + (2 if self.left else MARGIN), self.y, left, style.FAINT)
            frame.text(frame.width - MARGIN, self._end - _LINE, right, color, align=RIGHT)

    def legend(self, mark: str, meaning: str) -> None:
        if self.place(25):
            self.frame.add(MARGIN, self.y, 23, 23, style.TILES[mark], 0)
            self.frame.text(MARGIN + 31, self.y + 4, meaning)

    def tiles(
        self, shape: str, letters: "Sequence[int | None]", looks: "Sequence[str]", height: int = 25
    ) -> None:
        faces = self._context.game.pack.alphabet.faces_of(letters, shape)
        self._faces(shape, faces, looks, height)

    def loose_tiles(self, letters: bytes, look: str, height: int) -> None:
        """Letters that are no word, so that the last takes no final form."""
        self._faces(BLANK * len(letters), letters, [look] * len(letters), height)

    def _faces(
        self, shape: str, faces: "Sequence[int | None]", looks: "Sequence[str]", height: int
    ) -> None:
        layout = fit_word(shape, self.frame.width - 2, height)
        if self.place(layout.height + 1):
            layout.draw(self.frame, self.frame.width // 2, self.y + 2, faces, looks)

    def place(self, height: int) -> bool:
        """Take room for the next piece. True if that is on the wanted page."""
        self.keep_together(height)
        self.y = self._end
        self._end += height
        return self.page == self._wanted


class Sheet(Page):
    """A subclass gives `title` and `fill`, and may give `select` something to do."""

    outlives_choice = False
    select_label = "key.ok"  # messages' keys; with none, the page shows no buttons
    menu_label = ""
    onward_label = ""  # for `onward`, to which the last page leads if this is given

    def __init__(self, context: Context) -> None:
        self.context = context
        self._page = 0
        self._pages = 1
        self._edition = 0

    def title(self) -> str:
        raise NotImplementedError

    def fill(self, flow: Flow) -> None:
        raise NotImplementedError

    def select(self) -> Next | None:
        return CLOSE

    def onward(self) -> Next:
        raise NotImplementedError

    def refresh(self) -> None:
        self._edition += 1

    def press(self, event: Event) -> Next | None:
        if event.step:
            is_past_end = self._page + event.step == self._pages
            self._page = (self._page + event.step) % self._pages
            return self.onward() if is_past_end and self.onward_label else None
        return self.select() if event.kind == SELECT else CLOSE

    def draw(self, frame: Frame) -> None:
        if not frame.part(self._edition, self._page):
            return
        own, say = self.context.controls.flow, self.context.say
        flow = (load(own) if own else Flow)(frame, self._page, self.context)
        self.fill(flow)
        self._pages = flow.page + 1
        flow.header(self.title(), self._page, self._pages)
        if self.select_label:
            more = say("key.more") if self._pages > 1 else ""
            if self.onward_label and self._page == flow.page:
                more = say(self.onward_label)
            both = say(self.menu_label) if self.menu_label else ""
            bars.labels(frame, more, say(self.select_label), both)


class Note(Sheet):
    """Just some text."""

    def __init__(
        self, context: Context, title: str, text: str, select_label: str = "key.ok"
    ) -> None:
        super().__init__(context)
        self.select_label = select_label
        self._title = title
        self._text = text

    def title(self) -> str:
        return self._title

    def fill(self, flow: Flow) -> None:
        flow.text(self._text)
