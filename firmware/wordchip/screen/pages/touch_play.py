"""The game screen for a touch panel: large tiles, over a keyboard that shows what is known."""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import Event
from wordchip.screen.pages.grid import TOUCH_HEADER, TOUCH_MENU_WIDTH, GridLayout
from wordchip.screen.pages.play import PlayPage
from wordchip.screen.pages.touch_keys import DELETE_KEY, ENTER_KEY, TouchKeys
from wordchip.screen.widgets.page import CLOSE, Context, Next, go_to

if False:
    from collections.abc import Callable

    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

_LAY_OUT = on_demand("screen.pages.layout:for_touch")
_MENU_REACH = const(20)  # a finger may land this far outside its button, which is low


class TouchPlayPage(PlayPage):
    def __init__(
        self,
        context: Context,
        round_: "Round",
        submit: "Callable[[bytes], Next | None]",
        title: str,
        rows: list[bytes],
    ) -> None:
        self.keys = TouchKeys(rows, context.width, context.height)
        super().__init__(context, round_, submit, title)

    def press(self, event: Event) -> Next | None:
        if event.y < TOUCH_HEADER + _MENU_REACH and event.x < TOUCH_MENU_WIDTH + _MENU_REACH:
            self._message.clear()
            return CLOSE if self._title else go_to(routes.MAIN_MENU)
        if result := self._wake():
            return result
        key = self.keys.key_at(event.x, event.y)
        if key == ENTER_KEY:
            return self._submit(self.entry.letters)
        if key == DELETE_KEY:
            self.entry.delete()
        elif key is not None:
            self.entry.add(key)
        return None

    def _lay_out(self, pack: "Pack") -> GridLayout:
        layout: GridLayout = load(_LAY_OUT)(pack, self._round, self._context.width, self.keys.top)
        return layout

    def draw(self, frame: Frame) -> None:
        """A message takes the header's place."""
        over = self._round.over
        if frame.part(-self._edits if self._message else self._round.used, over):
            if self._message:
                self._draw_message(frame, frame.width // 2, 0)
            else:
                label = self._context.say("option.back" if self._title else "key.menu")
                frame.box(0, 1, TOUCH_MENU_WIDTH, TOUCH_HEADER - 4, style.LINE, 4)
                frame.text(TOUCH_MENU_WIDTH // 2, 6, label, style.INK, style.LINE, align=CENTRE)
                self._draw_header(frame, over)
        self._draw_grid(frame, over)
        for row in range(len(self.keys.rows)):
            if frame.part(self._tries_on_keys):
                self.keys.draw_row(frame, row, self._draw_marked_key)
