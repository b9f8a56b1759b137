"""Controls for a touch panel, and the owner's corrections to the panel and its colours."""

from wordchip import const
from wordchip.game.game import Game, Listener
from wordchip.hardware import touch
from wordchip.loader import load, on_demand
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.events import MENU, NEXT, SELECT, TOUCH, Event
from wordchip.screen.input.touch import CALIBRATION, INVERT, SWAP, TURNS, TouchInput, turn_for
from wordchip.screen.pages.touch_play import TouchPlayPage
from wordchip.screen.widgets.page import Context, Next, Page, go_to

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.pack.container import Container
    from wordchip.rules.round import Round

_ROWS_ON_BOARD = on_demand("pack.keyboard:rows_on_board")
CALIBRATE = on_demand("screen.controls.calibrate:toggle")
_TURN_FURTHER = on_demand("screen.controls.turning:turn_further")
_BAR_HEIGHT = const(32)  # 5.7 mm on a 2.8-inch panel


class TouchControls(Listener):
    bar_height = _BAR_HEIGHT
    menu_view = on_demand("screen.controls.touch_menu:TouchMenu")
    picker_view = on_demand("screen.controls.touch_picker:TouchPicker")
    calendar_view = on_demand("screen.controls.calendar_views:TouchCalendar")
    explain = on_demand("screen.controls.explanations:explain_touch")
    flow = None
    own_routes: "dict[Any, Any]" = {}
    own_settings = ()
    screen_menu = on_demand("screen.controls.screen_menu:ScreenMenu")

    def __init__(self, device: "Any", game: Game, font: "Container") -> None:
        """The panel must have started."""
        self.input = TouchInput(device.input, device.width, device.height, _BAR_HEIGHT)
        self._panel = device.panel
        self._game = game
        self._font = font
        self._rows: list[bytes] = []
        self._pack_of_rows = ""
        self._shown_page = 0  # its id, since a reference would keep it in the heap
        self.input.calibrate(game.setting(CALIBRATION))
        self._corrections = (False, False, 0)  # that the panel has
        game.listeners.append(self)

    def setting_changed(self, name: str) -> None:
        if name == CALIBRATION:
            self.input.calibrate(self._game.setting(name))
        elif name in (INVERT, SWAP):
            self._correct(self._corrections[2])

    def play_page(
        self,
        context: Context,
        round_: "Round",
        submit: "Callable[[bytes], Next | None]",
        title: str,
    ) -> TouchPlayPage:
        pack = context.game.pack
        if pack.name != self._pack_of_rows:
            self._rows = load(_ROWS_ON_BOARD)(pack, self._font)
            self._pack_of_rows = pack.name
        return TouchPlayPage(context, round_, submit, title, self._rows)

    def press(self, page: Page, event: Event) -> Next | None:
        if event.kind == touch.TURN or (event.kind != TOUCH and hasattr(page, "trial_turn")):
            return go_to(_TURN_FURTHER, page)
        if event.kind == touch.CALIBRATE:
            return go_to(CALIBRATE, page)
        # The second half of a double tap must not land on a page that nobody has seen yet.
        is_wanted = id(page) == self._shown_page and (event.kind != TOUCH or page.takes_any_event)
        return page.press(event) if is_wanted else None

    def draw(self, page: Page, frame: Frame) -> None:
        if not frame.parts:  # it starts afresh, and may have no bar
            self.input.bar = ("", "", "")
            self._correct(TURNS[turn_for(page, self._game)])
        self._shown_page = id(page)
        page.draw(frame)

    def draw_labels(self, frame: Frame, left: str, right: str, both: str) -> None:
        left = "" if left == right else left
        self.input.bar = (left and NEXT, both and MENU, right and SELECT)
        width, y = frame.width // 3, frame.floor + 2
        for third, label in enumerate((left, both, right)):
            if label:
                fill = style.CARD if label is both else style.LINE
                frame.box(third * width + 2, y, width - 4, _BAR_HEIGHT - 4, fill, 4)
                frame.text(third * width + width // 2, y + 7, label, style.INK, fill, align=CENTRE)

    def _correct(self, turn: int) -> None:
        corrections = self._game.is_on(INVERT), self._game.is_on(SWAP), turn
        if corrections != self._corrections:
            self._corrections = corrections
            self._panel.set_colors(*corrections)
