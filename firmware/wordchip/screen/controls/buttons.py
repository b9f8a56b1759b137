"""Controls for two buttons below the screen."""

from wordchip import const
from wordchip.loader import on_demand
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.drawing.style import BAR_HEIGHT, CARD, FAINT
from wordchip.screen.input.buttons import ButtonInput
from wordchip.screen.input.events import Event
from wordchip.screen.pages.button_play import ButtonPlayPage
from wordchip.screen.widgets.page import Next, Page

if False:
    from typing import Any

    from wordchip.game.game import Game

_LABEL_WIDTH = const(42)


class ButtonControls:
    bar_height = BAR_HEIGHT
    play_page = ButtonPlayPage
    menu_view = on_demand("screen.controls.list_menu:ListMenu")
    picker_view = on_demand("screen.controls.step_picker:StepPicker")
    calendar_view = on_demand("screen.controls.calendar_views:StepCalendar")
    explain = on_demand("screen.controls.explanations:explain_buttons")
    flow = None
    own_routes: "dict[Any, Any]" = {}
    own_settings = ("order",)  # of the letter strip
    screen_menu = None

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        self.input: ButtonInput = ButtonInput(device.input, game.clock)

    def press(self, page: Page, event: Event) -> Next | None:
        return page.press(event)

    def draw(self, page: Page, frame: Frame) -> None:
        page.draw(frame)

    def draw_labels(self, frame: Frame, left: str, right: str, both: str) -> None:
        y = frame.floor
        start = max(_LABEL_WIDTH, _padded_width(left))  # of the gap between the two
        end = frame.width - max(_LABEL_WIDTH, _padded_width(right))
        for x, width, text in ((0, start, left), (end, frame.width - end, right)):
            if text:
                frame.box(x, y, width, BAR_HEIGHT, CARD, 4)
                frame.text(x + width // 2, y, text, style.INK, CARD, align=CENTRE)
        if both:  # joined to both
            line = (end - start - _padded_width(both)) // 2
            for x in (start, end - line):
                frame.box(x, y + BAR_HEIGHT // 2, line, 1, style.LINE)
            frame.text((start + end) // 2, y, both, FAINT, align=CENTRE)


def _padded_width(text: str) -> int:
    return len(text) * style.CHARACTER_WIDTHS[style.TEXT] + 6
