"""Runs the handheld: a stack of pages, and the buttons and game events that drive them."""

from wordchip import const
from wordchip.game import NOTICE, ROUND_ENDED, ROUND_SHOWN, ROW_PLAYED, SETTING_CHANGED
from wordchip.hardware.device import BRIGHT, OFF
from wordchip.overlays import make_room
from wordchip.phrases import round_name
from wordchip.rules.refusal import Refusal
from wordchip.rules.round import TEXT_CLUE
from wordchip.screen import style
from wordchip.screen.display import Display
from wordchip.screen.gestures import MENU, Gestures
from wordchip.screen.play import PlayPage
from wordchip.screen.power import Power

if False:
    from typing import Any

    from wordchip.game import Game
    from wordchip.hardware.device import Device
    from wordchip.pack.container import Container
    from wordchip.screen.page import Page
    from wordchip.screen.sheet import Sheet

FONT = "wordchip/screen/font.bin"
_WAIT_MS = const(15)


class Handheld:
    play: PlayPage  # set when the game shows its first round

    def __init__(self, game: "Game", device: "Device", framebuf: "Any", font: str = FONT) -> None:
        self.game = game
        self.device = device
        self.power = Power(device, game.clock.ticks())
        self._display = Display(device, framebuf, font)
        self._gestures = Gestures(device.buttons, game.clock)
        self._pages: list[Page] = []  # over the game screen
        self._notices: list[str] = []
        self._stale = True
        self._help_is_due = game.settings.is_on("intro")
        game.listeners.append(self._on_event)

    @property
    def page(self) -> "Page":
        return self._pages[-1] if self._pages else self.play

    @property
    def wait_ms(self) -> int:
        return 0 if self._stale or self.page.busy else _WAIT_MS

    def step(self, serial_in_use: bool) -> None:
        gestures = self._gestures.take()
        for gesture, time in gestures:
            if self.device.light != OFF:  # in the dark, a press only turns the light on
                self._press(gesture, time)
        if self._help_is_due:
            self._help_is_due = False
            self.show_help()
        if self._notices:
            self._show_text(" ".join(self._notices))
            self._notices = []
        now = self.game.clock.ticks()
        if self.page.tick(now) or self._stale:
            self._draw(self.game.pack.container)
        self._stale = self.power.step(now, bool(gestures), serial_in_use)

    def open_page(self, page: "Page") -> None:
        self._pages.append(page)
        self._stale = True

    def close_page(self) -> None:
        if self._pages:
            self._pages.pop()

    def close_pages(self) -> None:
        self._pages = []

    def say(self, text: str, color: int = style.NEAR) -> None:
        page = self.page
        if not (isinstance(page, PlayPage) and page.say(text, color)):
            self._show_text(text)

    def report(self, title: str, name: str, *details: object) -> "Sheet":
        """Open the page that the function `name` of `reports` fills."""
        make_room()
        from wordchip.screen import reports
        from wordchip.screen.sheet import Sheet

        fill = getattr(reports, name)
        sheet = Sheet(self, title, lambda flow: fill(self.game, flow, *details))
        self.open_page(sheet)
        return sheet

    def show_result(self) -> None:
        sheet = self.report(round_name(self.game.round), "result")
        sheet.label, sheet.both, sheet.action = "New", "close", self.game.new_round

    def show_help(self) -> None:
        self.report("How to play", "how_to_play").label = "Play"

    def sleep(self) -> None:
        self.close_pages()
        self.power.rest()

    def farewell(self, message: str) -> None:
        """Leave a last message on the screen, drawn without the pack, which may be the fault."""
        self.close_pages()
        self.report("Stopped", "message", " ".join(self._notices + [message])).label = ""
        self._draw(None)
        self.device.set_light(BRIGHT)

    def close(self) -> None:
        self.device.close()
        self._display.close()

    def _show_text(self, text: str) -> None:
        self.report("wordchip", "message", text)

    def _press(self, gesture: int, time: int) -> None:
        self._stale = True
        if self.game.settings.is_on("intro"):
            self.game.change("intro", "off")
        try:
            if gesture != MENU:
                self.page.press(gesture, time)
            elif self._pages:
                self.close_pages()
            else:
                make_room()
                from wordchip.screen.menus import MainMenu

                self.open_page(MainMenu(self, "Menu"))
        except Refusal as refusal:
            self.say(str(refusal), style.ALERT)

    def _draw(self, pack: "Container | None") -> None:
        self._display.show(self.page, pack, style.PALETTES[self.game.settings.is_on("contrast")])

    def _on_event(self, event: str, detail: str) -> None:
        self._stale = True
        if event == NOTICE:
            self._notices.append(detail)
        elif event == SETTING_CHANGED and detail == "order":
            self.play.clear()
        if event in (NOTICE, SETTING_CHANGED):
            return
        round_ = self.game.round
        if not (event == ROUND_SHOWN and self._pages and self.page.stays_open):
            self.close_pages()
        if event == ROUND_SHOWN:
            self.play = PlayPage(self, round_, self.game.guess)
        elif event == ROW_PLAYED:
            self.play.reveal(self.game.clock.ticks())
            if round_.rows[-1].hint == TEXT_CLUE:
                self.report("Clue", "message", round_.answer.clue)
        if (event == ROUND_ENDED and round_.given_up) or (event == ROUND_SHOWN and round_.over):
            self.show_result()
