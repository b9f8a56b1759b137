"""A menu as rows that are large enough for a finger."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT, Frame
from wordchip.screen.drawing.text import columns_in
from wordchip.screen.input.events import NEXT, SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Next

if False:
    from wordchip.screen.widgets.menu import Item, Menu

_TOUCH_ROW = const(30)


def top_of(row: int) -> int:
    return style.BAR_HEIGHT + 2 + row * _TOUCH_ROW


class TouchMenu:
    """The menu's `chosen` only tells which page of items is shown."""

    def __init__(self, menu: "Menu") -> None:
        self._menu = menu
        floor = menu.context.height - menu.context.controls.bar_height
        self.rows = (floor - top_of(0)) // _TOUCH_ROW

    def press(self, event: Event) -> Next | None:
        menu = self._menu
        items = menu.items
        first = menu.chosen - menu.chosen % self.rows
        if event.kind == NEXT:
            menu.chosen = first + self.rows if first + self.rows < len(items) else 0
        elif event.kind == SELECT:
            return CLOSE
        elif 0 <= (row := (event.y - top_of(0)) // _TOUCH_ROW) < self.rows:
            return items[first + row].choose() if first + row < len(items) else None
        return None

    def draw(self, frame: Frame) -> None:
        menu, rows = self._menu, self.rows
        items, say = menu.items, menu.context.say
        page, pages = menu.chosen // rows, (len(items) + rows - 1) // rows
        if frame.part(menu.edition, page):
            bars.header(frame, say(menu.title), page, pages)
        if frame.part(menu.edition):
            more = say("key.more") if pages > 1 else ""
            bars.labels(frame, more, say("option.back"), say("key.close"))
            menu.draw_remark(frame)
        for row, item in enumerate(items[page * rows : (page + 1) * rows]):
            if frame.part(item):
                _draw_large_item(frame, top_of(row), item)


def _draw_large_item(frame: Frame, y: int, item: "Item") -> None:
    """In large letters, unless the label is too long for them."""
    width, length = frame.width - 2 * style.MARGIN, len(item.label) + 1 + len(item.value)
    size = style.TITLE if length <= columns_in(width, style.TITLE) else style.TEXT
    top = y + (_TOUCH_ROW - style.LINE_HEIGHTS[size]) // 2
    frame.text(style.MARGIN, top, item.label, size=size)
    frame.text(frame.width - style.MARGIN, top, item.value, style.NEAR, size=size, align=RIGHT)
    frame.box(0, y + _TOUCH_ROW - 1, frame.width, 1, style.CARD)
