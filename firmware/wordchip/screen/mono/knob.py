"""Controls for a knob and an OLED."""

from wordchip.loader import on_demand
from wordchip.screen.controls.knob_presses import press_by_knob
from wordchip.screen.input.knob import KnobInput
from wordchip.screen.mono.controls import MonoControls

if False:
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Next, Page


class MonoKnobControls(MonoControls):
    picker_view = on_demand("screen.mono.picker:MonoKnobPicker")
    calendar_view = on_demand("screen.controls.knob_views:KnobCalendar")
    explain = on_demand("screen.controls.knob_views:explain_knob")

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        super().__init__(game)
        self.input = KnobInput(device.input, game.clock)

    def press(self, page: "Page", event: "Event") -> "Next | None":
        return press_by_knob(page, event)
