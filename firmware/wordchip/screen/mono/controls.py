"""What every input has in common on an OLED: the pages and views that are laid out for it."""

from wordchip.loader import on_demand
from wordchip.screen import routes
from wordchip.screen.drawing.text import code_points
from wordchip.screen.mono.look import ADVANCE
from wordchip.screen.mono.play import MonoPlayPage

if False:
    from typing import Any

    from wordchip.game.game import Game
    from wordchip.screen.input.events import Event
    from wordchip.screen.widgets.page import Next, Page

OWN_ROUTES = {
    routes.CALENDAR: on_demand("screen.mono.calendar:open_mono_calendar"),
    routes.HOW_TO_PLAY: on_demand("screen.mono.how_to_play:MonoHowToPlay"),
    routes.NEW_DAILY: on_demand("screen.mono.daily:MonoNewDaily"),
    routes.NOTE: on_demand("screen.mono.clues:MonoNote"),
    routes.RESULT: on_demand("screen.mono.result:MonoResult"),
    routes.SHARE: on_demand("screen.mono.share:MonoShare"),
    routes.STATISTICS: on_demand("screen.mono.statistics:MonoStatistics"),
    routes.SUMMARY: on_demand("screen.mono.clues:MonoSummary"),
}


class MonoControls:
    bar_height = 0
    play_page = MonoPlayPage
    flow = on_demand("screen.mono.flow:MonoFlow")
    menu_view = on_demand("screen.mono.menu:MonoMenu")
    own_routes = OWN_ROUTES
    own_settings = ("order",)  # of the letter strip
    screen_menu = None

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._pack_of_faces = ""

    def press(self, page: "Page", event: "Event") -> "Next | None":
        return page.press(event)

    def draw(self, page: "Page", frame: "Any") -> None:
        game = self._game
        if game.has_round and game.pack.name != self._pack_of_faces:
            frame.faces = [code_points(face) for face in game.pack.alphabet.faces]
            self._pack_of_faces = game.pack.name
        page.draw(frame)

    def draw_labels(self, frame: "Any", left: str, right: str, both: str) -> None:
        """Only that of SELECT, at the end of the header if the title leaves room."""
        if right and frame.title_end + len(right) * ADVANCE + 4 <= frame.width:
            frame.button(frame.width, 0, right)
