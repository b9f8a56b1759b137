"""A list to choose from."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT, Frame
from wordchip.screen.drawing.text import columns_in, wrap
from wordchip.screen.input.events import NEXT, SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Context, Next, Page

if False:
    from typing import Any

    from wordchip.screen.widgets.page import Action

_ROW = const(17)
_TOUCH_ROW = const(30)


class Item:
    def __init__(self, label: str, action: "Action", value: str = "") -> None:
        self.label = label
        self.action = action
        self.value = value  # shown on the right


class Menu(Page):
    """A subclass gives `make_items`, which is called again whenever the game has changed."""

    def __init__(self, context: Context, title: str, remark: str = "") -> None:
        """Both are messages' keys. `remark` stands below a short list."""
        self.context = context
        self.title = title
        self._remark = remark
        self.chosen = 0
        self._items: list[Item] = []
        self._edition = 0  # counts the times that they were made

    def make_items(self) -> list[Item]:
        raise NotImplementedError

    @property
    def items(self) -> list[Item]:
        if not self._items:
            self._items = self.make_items()
            self._edition += 1
            self.chosen = min(self.chosen, len(self._items) - 1)  # the console can shorten them
        return self._items

    def refresh(self) -> None:
        self._items = []

    def press(self, event: Event) -> Next | None:
        items = self.items
        if event.step:
            self.chosen = (self.chosen + event.step) % len(items)
            return None
        return items[self.chosen].action() if event.kind == SELECT else CLOSE

    def draw(self, frame: Frame) -> None:
        items, say = self.items, self.context.say
        fitting = (frame.floor - style.BAR_HEIGHT - 4) // _ROW
        page = self.chosen // fitting
        if frame.part(self._edition << 8 | page):
            bars.header(frame, say(self.title), page, (len(items) + fitting - 1) // fitting)
        if frame.part(self.context.catalogue):
            bars.labels(frame, say("key.next"), say("key.ok"), say("key.close"))
            if self._remark:
                _draw_remark(frame, say(self._remark))
        first = page * fitting
        for index in range(first, min(len(items), first + fitting)):
            is_chosen = index == self.chosen
            if frame.part(self._edition << 9 | index << 1 | is_chosen):
                y = style.BAR_HEIGHT + 3 + (index - first) * _ROW
                _draw_item(frame, y, items[index], is_chosen)

    def take_touch(self, touch: "Any") -> Next | None:
        """Here `chosen` only tells which page of items is shown."""
        items, fitting = self.items, self.touch_rows
        first = self.chosen - self.chosen % fitting
        if touch.kind == NEXT:
            self.chosen = first + fitting if first + fitting < len(items) else 0
        elif touch.kind == SELECT:
            return CLOSE
        elif 0 <= (row := (touch.y - self.touch_top(0)) // _TOUCH_ROW) < fitting:
            return items[first + row].action() if first + row < len(items) else None
        return None

    def draw_for_touch(self, frame: Frame) -> None:
        items, say = self.items, self.context.say
        fitting = self.touch_rows = (frame.floor - self.touch_top(0)) // _TOUCH_ROW
        page, pages = self.chosen // fitting, (len(items) + fitting - 1) // fitting
        if frame.part(self._edition << 8 | page):
            bars.header(frame, say(self.title), page, pages)
        if frame.part(self._edition):
            more = say("key.more") if pages > 1 else ""
            bars.labels(frame, more, say("option.back"), say("key.close"))
            if self._remark:
                _draw_remark(frame, say(self._remark))
        for row, item in enumerate(items[page * fitting : (page + 1) * fitting]):
            if frame.part(self._edition << 8 | page):
                _draw_large_item(frame, self.touch_top(row), item)

    def touch_top(self, row: int) -> int:
        return style.BAR_HEIGHT + 2 + row * _TOUCH_ROW


def _draw_large_item(frame: Frame, y: int, item: Item) -> None:
    """In large letters, unless the label is too long for them."""
    width, length = frame.width - 2 * style.MARGIN, len(item.label) + 1 + len(item.value)
    size = style.TITLE if length <= columns_in(width, style.TITLE) else style.TEXT
    top = y + (_TOUCH_ROW - style.LINE_HEIGHTS[size]) // 2
    frame.text(style.MARGIN, top, item.label, size=size)
    frame.text(frame.width - style.MARGIN, top, item.value, style.NEAR, size=size, align=RIGHT)
    frame.box(0, y + _TOUCH_ROW - 1, frame.width, 1, style.CARD)


def _draw_remark(frame: Frame, remark: str) -> None:
    lines = wrap(remark, columns_in(frame.width - 2 * style.MARGIN))
    height = style.LINE_HEIGHTS[style.TEXT]
    top = frame.floor - style.BAR_HEIGHT - len(lines) * height
    for index, line in enumerate(lines):
        frame.text(style.MARGIN, top + index * height, line, style.FAINT)


def _draw_item(frame: Frame, y: int, item: Item, is_chosen: bool) -> None:
    ink, accent, behind = style.INK, style.NEAR, style.PAPER
    if is_chosen:
        ink, accent, behind = style.PAPER, style.PAPER, style.INK
        frame.box(0, y, frame.width, _ROW, behind)
    room = columns_in(frame.width - 2 * style.MARGIN) - len(item.value) - bool(item.value)
    frame.text(style.MARGIN, y + 1, item.label[:room], ink, behind)
    frame.text(frame.width - style.MARGIN, y + 1, item.value, accent, behind, align=RIGHT)


class Confirm(Menu):
    def __init__(self, context: Context, question: str, action: "Action", remark: str = "") -> None:
        super().__init__(context, question, remark)
        self._action = action

    def make_items(self) -> list[Item]:
        say = self.context.say
        return [Item(say("ask.no"), lambda: CLOSE), Item(say("ask.yes"), self._action)]


def confirm_if(needed: bool, context: Context, question: str, action: "Action") -> Next | None:
    """Do `action`, asking first if that is needed."""
    return Next(open_page=Confirm(context, question, action)) if needed else action()
