"""A menu as a list with one item chosen, for controls that step through it."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT, Frame
from wordchip.screen.drawing.text import columns_in
from wordchip.screen.input.events import BACK, SELECT, Event
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import CLOSE, Next

if False:
    from wordchip.screen.widgets.menu import Item, Menu

_ROW = const(15)  # as high as a strip on 135 pixels, so that no label is painted twice


class ListMenu:
    def __init__(self, menu: "Menu") -> None:
        self._menu = menu

    def press(self, event: Event) -> Next | None:
        menu = self._menu
        items = menu.items
        if event.kind == SELECT:
            return items[menu.chosen].choose()
        menu.chosen = (menu.chosen + event.step) % len(items)
        return CLOSE if event.kind == BACK else None

    def draw(self, frame: Frame) -> None:
        menu = self._menu
        items, say = menu.items, menu.context.say
        fitting = (frame.floor - style.BAR_HEIGHT) // _ROW
        page = menu.chosen // fitting
        if frame.part(menu.edition, page):
            bars.header(frame, say(menu.title), page, (len(items) + fitting - 1) // fitting)
        if frame.part(menu.context.catalogue):
            bars.labels(frame, say("key.next"), say("key.ok"), say("key.close"))
            menu.draw_remark(frame)
        first = page * fitting
        for index in range(first, min(len(items), first + fitting)):
            is_chosen = index == menu.chosen
            if frame.part(items[index], is_chosen):
                y = style.BAR_HEIGHT + (index - first) * _ROW
                _draw_item(frame, y, items[index], is_chosen)


def _draw_item(frame: Frame, y: int, item: "Item", is_chosen: bool) -> None:
    ink, accent, behind = style.INK, style.NEAR, style.PAPER
    if is_chosen:
        ink, accent, behind = style.PAPER, style.PAPER, style.INK
        frame.box(0, y, frame.width, _ROW, behind)
    room = columns_in(frame.width - 2 * style.MARGIN) - len(item.value) - bool(item.value)
    frame.text(style.MARGIN, y + 1, item.label[:room], ink, behind)
    if item.value:
        frame.text(frame.width - style.MARGIN, y + 1, item.value, accent, behind, align=RIGHT)
