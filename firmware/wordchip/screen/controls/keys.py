"""Controls for a keyboard."""

from wordchip.loader import load, on_demand
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT, Frame
from wordchip.screen.input.events import OTHER_KEY, Event
from wordchip.screen.input.keys import KeyInput
from wordchip.screen.pages.key_play import KeyPlayPage
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import Context, Next, Page

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.pack.container import Container
    from wordchip.rules.round import Round
    from wordchip.screen.pages.keymap import Keymap

_CHOOSE_KEYS = on_demand("screen.pages.choose_keys:choose_keys")


class KeyControls:
    bar_height = style.BAR_HEIGHT
    menu_view = on_demand("screen.controls.list_menu:ListMenu")
    picker_view = on_demand("screen.controls.key_picker:KeyPicker")
    calendar_view = on_demand("screen.controls.calendar_views:KeyCalendar")
    explain = on_demand("screen.controls.explanations:explain_keys")
    flow = None
    own_routes: "dict[Any, Any]" = {}
    own_settings = ()
    screen_menu = None

    def __init__(self, device: "Any", game: "Game", font: "Container") -> None:
        self.input = KeyInput(device.input, game.clock)
        self._font = font
        self._keymap: Keymap | None = None
        self._mapped_pack = ""

    def play_page(
        self,
        context: Context,
        round_: "Round",
        submit: "Callable[[bytes], Next | None]",
        title: str,
    ) -> KeyPlayPage:
        pack = context.game.pack
        if not self._keymap or pack.name != self._mapped_pack:
            keymap: Keymap = load(_CHOOSE_KEYS)(pack, self._font)
            self._keymap, self._mapped_pack = keymap, pack.name
        return KeyPlayPage(context, round_, submit, title, self._keymap)

    def press(self, page: Page, event: Event) -> Next | None:
        return page.press(event) if event.kind != OTHER_KEY or page.takes_any_event else None

    def draw(self, page: Page, frame: Frame) -> None:
        page.draw(frame)

    def draw_labels(self, frame: Frame, left: str, right: str, both: str) -> None:
        y, advance = frame.floor, style.CHARACTER_WIDTHS[style.TEXT]
        start, end = 0, frame.width - style.MARGIN
        if left:
            frame.box(0, y, 15, 14, style.LINE, 3)
            for row in range(4):  # the arrow that points down
                frame.box(4 + row, y + 5 + row, 7 - 2 * row, 1, style.INK)
            frame.text(18, y, left)
            start = 18 + advance * len(left)
        if right:
            frame.text(end, y, right, align=RIGHT)
            end -= advance * len(right) + bars.cap_width("enter") + 4
            bars.key_cap(frame, end, y, "enter")
        if both:
            x = (start + end - bars.cap_width("esc") - advance * len(both)) // 2
            bars.key_cap(frame, x, y, "esc", both)
