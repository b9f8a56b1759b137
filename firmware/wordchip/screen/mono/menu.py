"""A menu as a list of five items to a page."""

from wordchip import const
from wordchip.screen.controls.list_menu import ListMenu
from wordchip.screen.drawing.frame import RIGHT
from wordchip.screen.drawing.style import INK, PAPER
from wordchip.screen.drawing.text import wrap
from wordchip.screen.mono.look import COLUMNS, LINE, TOP

if False:
    from typing import Any

_IN_PAGE = const(5)
_WIDTH = const(125)  # which leaves room for the bar of pages


class MonoMenu(ListMenu):
    def draw(self, frame: "Any") -> None:
        menu = self._menu
        items, say, page = menu.items, menu.context.say, menu.chosen // _IN_PAGE
        if frame.part(menu.edition, page):
            frame.header(say(menu.title), page, (len(items) + _IN_PAGE - 1) // _IN_PAGE)
            lines = wrap(say(menu.remark), COLUMNS) if menu.remark else []
            if len(lines) + len(items) <= _IN_PAGE:
                for index, line in enumerate(lines):
                    frame.text(0, frame.height - (len(lines) - index) * LINE, line)
        for index in range(page * _IN_PAGE, min(len(items), (page + 1) * _IN_PAGE)):
            item, behind = items[index], INK if index == menu.chosen else PAPER
            if frame.part(item, behind):
                y = TOP + index % _IN_PAGE * LINE
                frame.box(0, y, _WIDTH, LINE, behind)
                room = COLUMNS - 1 - len(item.value) - bool(item.value)
                frame.text(2, y, item.label[:room], behind=behind)
                frame.text(_WIDTH - 2, y, item.value, behind=behind, align=RIGHT)
