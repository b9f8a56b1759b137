"""Controls for two buttons and an OLED."""

from wordchip.loader import on_demand
from wordchip.screen.input.buttons import ButtonInput
from wordchip.screen.mono.controls import MonoControls

if False:
    from typing import Any

    from wordchip.game.game import Game


class MonoButtonControls(MonoControls):
    picker_view = on_demand("screen.mono.picker:MonoPicker")
    calendar_view = on_demand("screen.controls.calendar_views:StepCalendar")
    explain = on_demand("screen.controls.explanations:explain_buttons")

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        super().__init__(game)
        self.input = ButtonInput(device.input, game.clock)
