"""Corrections for a touch screen, whose batches differ."""

from wordchip import const
from wordchip.screen.controls.touch import CALIBRATE
from wordchip.screen.drawing.frame import CENTRE, Frame
from wordchip.screen.input.touch import INVERT, SWAP
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, go_to

if False:
    from typing import Any

_SAMPLE_SIZE = const(44)
_SAMPLES = const((0xFFFF, 0x00F8, 0x1F00))  # white, red and blue, as a strip stores them


class ScreenMenu(Menu):
    stays_open = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, "screen.title")

    def make_items(self) -> list[Item]:
        return [
            Item(self.context.say("screen.calibrate"), lambda: go_to(CALIBRATE, self)),
            self._switch("screen.invert", INVERT),
            self._switch("screen.swap", SWAP),
        ]

    def draw(self, frame: Frame) -> None:
        """Under the items, three colours with their names."""
        super().draw(frame)
        if frame.part():
            third, y = frame.width // 3, frame.floor - _SAMPLE_SIZE - 30
            frame.picture(
                (third - _SAMPLE_SIZE) // 2, y, 2 * third + _SAMPLE_SIZE, _SAMPLE_SIZE, self._paint
            )
            for at, key in enumerate(("screen.white", "screen.red", "screen.blue")):
                x = at * third + third // 2
                frame.text(x, y + _SAMPLE_SIZE + 4, self.context.say(key), align=CENTRE)

    def _paint(self, painter: object, strip: "Any", x: int, y: int, strip_height: int) -> None:
        for at, color in enumerate(_SAMPLES):
            left = x + at * (self.context.width // 3)
            strip.fill_rect(left, y, _SAMPLE_SIZE, _SAMPLE_SIZE, color)

    def _switch(self, key: str, setting: str) -> Item:
        game, say = self.context.game, self.context.say

        def toggle() -> Next:
            game.change(setting, "off" if game.is_on(setting) else "on")
            return Next(close=True, route=self.context.controls.screen_menu)  # drawn afresh

        return Item(say(key), toggle, say("value.on" if game.is_on(setting) else "value.off"))
