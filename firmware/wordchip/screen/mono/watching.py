"""An OLED with no input, which shows the game that is played over serial."""

from wordchip.screen.controls.unasked import UNASKED
from wordchip.screen.mono.controls import OWN_ROUTES, MonoControls
from wordchip.screen.mono.play import MonoPlayPage

if False:
    from typing import Any

    from wordchip.game.game import Game


class _WatchedPage(MonoPlayPage):
    spells = False


class MonoWatchControls(MonoControls):
    play_page = _WatchedPage

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        super().__init__(game)
        self.input = device.input
        self.own_routes = dict(OWN_ROUTES)
        self.own_routes.update(UNASKED)

    def draw_labels(self, frame: "Any", left: str, right: str, both: str) -> None:
        """There is nothing to press."""
