"""A colour screen with no input, which shows the game that is played over serial."""

from wordchip.game.entry import Entry
from wordchip.loader import load
from wordchip.screen.controls.unasked import UNASKED
from wordchip.screen.drawing.style import BAR_HEIGHT
from wordchip.screen.pages.button_play import LAY_OUT, ButtonPlayPage

if False:
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.pack.reader import Pack
    from wordchip.screen.drawing.frame import Frame
    from wordchip.screen.pages.grid import GridLayout
    from wordchip.screen.widgets.page import Page


class _WatchedPage(ButtonPlayPage):
    """The grid and the alphabet. Messages have the letter strip's place."""

    def _lay_out(self, pack: "Pack") -> "GridLayout":
        width, height = self._context.width, self._context.height + BAR_HEIGHT  # it has no labels
        layout: GridLayout = load(LAY_OUT)(pack, self._round, width, height)
        return layout

    def _new_entry(self) -> "Any":
        return Entry(self._context.game.pack, self._round)

    def _draw_strip(self, frame: "Frame") -> None:
        pass

    def _draw_labels(self, frame: "Frame", over: bool) -> None:
        pass


class WatchControls:
    bar_height = 0
    play_page = _WatchedPage
    flow = None
    own_routes = UNASKED
    own_settings = ()

    def __init__(self, device: "Any", game: "Game", font: object) -> None:
        self.input = device.input

    def draw(self, page: "Page", frame: "Frame") -> None:
        page.draw(frame)

    def draw_labels(self, frame: "Frame", left: str, right: str, both: str) -> None:
        """There is nothing to press."""
