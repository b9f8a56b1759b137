"""Controls for a knob and a colour screen."""

from wordchip.loader import on_demand
from wordchip.screen.controls.buttons import ButtonControls
from wordchip.screen.controls.knob_presses import press_by_knob
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.style import BAR_HEIGHT, CARD, INK
from wordchip.screen.input.knob import KnobInput

if False:
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Next, Page


class KnobControls(ButtonControls):
    picker_view = on_demand("screen.controls.knob_views:KnobPicker")
    calendar_view = on_demand("screen.controls.knob_views:KnobCalendar")
    explain = on_demand("screen.controls.knob_views:explain_knob")

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        self.input = KnobInput(device.input, game.clock)

    def press(self, page: "Page", event: "Event") -> "Next | None":
        return press_by_knob(page, event)

    def draw_labels(self, frame: "Frame", left: str, right: str, both: str) -> None:
        """Only what a press does, since turning always moves along."""
        if right:
            middle = frame.width // 2
            frame.box(middle - 30, frame.floor, 60, BAR_HEIGHT, CARD, 4)
            frame.text(middle, frame.floor, right, INK, CARD, align=CENTRE)
