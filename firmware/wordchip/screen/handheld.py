"""Runs the handheld: a stack of pages, and the input and game events that drive them."""

from wordchip.game.game import Game, Listener
from wordchip.hardware.device import BRIGHT, OFF, Device
from wordchip.messages.catalogue import ENGLISH, Languages
from wordchip.pack.container import Container
from wordchip.rules.message import Message, Refusal
from wordchip.rules.round import TEXT_CLUE
from wordchip.screen.drawing import style
from wordchip.screen.drawing.display import Display
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.drawing.painter import Painter
from wordchip.screen.input.events import MENU, Event
from wordchip.screen.pages.play import PlayPage, show_result
from wordchip.screen.power import Power
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import Context, Next, Page

if False:
    from collections.abc import Callable
    from typing import Any

FONT = "wordchip/font.bin"


def _open_controls(device: Device, game: Game, font: Container) -> "Any":
    controls: Any
    if device.input_kind == "buttons":
        from wordchip.screen.controls.buttons import ButtonControls

        controls = ButtonControls(device.input, game.clock)
    elif device.input_kind == "keyboard":
        from wordchip.screen.controls.keys import KeyControls

        controls = KeyControls(device.input, game.clock, font)
    elif device.input_kind == "touch":
        from wordchip.screen.controls.touch import TouchControls

        controls = TouchControls(device, game, font)
    return controls


class Handheld(Listener):
    play: PlayPage  # set when the game shows its first round

    def __init__(
        self, game: Game, languages: Languages, device: Device, framebuf: "Any", font: str = FONT
    ) -> None:
        self.device = device
        self.keep_packed: Callable[[bool], None] | None = None  # the heap's, on a board
        self.is_between_pages = False  # the former page is let go, and the next not yet drawn
        self.has_closed_all = False  # since a page was last drawn
        self._game = game
        self._languages = languages
        self.font = Container(font)
        self._painter = Painter(framebuf, self.font)
        self._display = Display(device.panel, framebuf, self._painter)
        device.finish_start()
        self._power = Power(device, game.clock.ticks())
        self.controls = controls = _open_controls(device, game, self.font)
        self.frame = Frame(device.width, device.height, controls.bar_height, controls.draw_labels)
        catalogue = languages.chosen("screen", game.setting("language"), ENGLISH)
        self._context = Context(game, catalogue, device, controls.play_page)
        self._pages: list[Page] = []  # over the game screen
        self._shown: Page | None = None  # the one that the frame and the panel both have
        self._notices: list[Message] = []
        self._stale = True
        self._was_pressed = False  # since the screen was last drawn
        self._help_is_due = game.is_on("intro")
        # After a power loss the date is unknown, so no daily comes until it has been asked for.
        self._daily_is_due = game.clock.today() is None and game.last_day > 0
        game.listeners.append(self)

    @property
    def page(self) -> Page:
        return self._pages[-1] if self._pages else self.play

    @property
    def open_pages(self) -> int:
        return len(self._pages)

    @property
    def busy(self) -> bool:
        return self._stale or self.page.busy

    @property
    def wait_ms(self) -> int:
        """How long the handheld can do without a step."""
        return 0 if self.busy else self.controls.input.wait_ms

    def step(self, serial_in_use: bool) -> bool:
        """True if there was work."""
        events = self.controls.input.take()
        if self._power.read_gauge():
            self._stale = True
        for event in events:
            self._was_pressed = True
            if self.device.light != OFF:  # in the dark, a press only turns the light on
                self.press(event)
        if self._help_is_due:
            self._help_is_due = False
            from wordchip.screen.pages.how_to_play import HowToPlayPage

            self._follow(Next(open_page=HowToPlayPage(self._context)))
        if self._daily_is_due:
            self._offer_daily()
        if self._notices:
            self._show_notices()
        now = self._game.clock.ticks()
        self._follow(self.page.tick(now))
        if self._shown and self._shown is not self.page:
            self.frame.clear()
            self.redraw()
            self.is_between_pages = True
            return True
        self.is_between_pages = False
        worked = self._stale
        if worked:
            self._draw(self._game.pack.container)
        self._power.step(now, self._was_pressed, serial_in_use)
        self._stale = self._was_pressed = False
        return worked

    def redraw(self) -> None:
        """Have the next step draw the whole screen."""
        self._shown, self._stale = None, True

    def abandon(self) -> None:
        """Close every page, and let go of what they drew."""
        self._pages = []
        self._help_is_due = self._daily_is_due = False
        self.frame.clear()
        self._painter.forget()
        self.redraw()

    def farewell(self, message: Message) -> None:
        """Leave a last message on the screen, drawn without the pack, which may be the fault."""
        self.abandon()
        self._notices.append(message)
        self._show_text(self._context.say("start.stopped-title"), self._take_notices(), "")
        self._draw(None)
        self.device.set_light(BRIGHT)

    def close(self) -> None:
        self.device.close()
        self.font.close()

    def round_shown(self) -> None:
        if not (self._pages and self.page.stays_open):
            self._pages = []
            self.frame.clear()  # a new pack needs the room
        self._painter.keep_only(self._game.pack.container)
        self._refresh()
        self.play = self._context.play_page(self._context, self._game.round, self._game.guess)
        clue = self.play.clue
        if self._game.round.over:
            self._follow(show_result(self._context))
        elif clue and clue.is_cut and not self._pages:
            self._show_text(self._context.say("play.clue"), clue.text)

    def row_played(self) -> None:
        self._follow(Next(close_all=True))
        self.play.reveal(self._game.clock.ticks())
        round_ = self._game.round
        if round_.rows[-1].hint == TEXT_CLUE:
            self._show_text(self._context.say("play.clue"), round_.clue)

    def round_ended(self) -> None:
        self._follow(Next(close_all=True))
        if self._game.round.given_up:  # otherwise the last row turns over first
            self._follow(show_result(self._context))

    def setting_changed(self, name: str) -> None:
        self._refresh()
        if name == "order":
            self.play.clear()

    def daily_came(self) -> None:
        self._daily_is_due = True
        self._stale = True

    def notice(self, message: Message) -> None:
        self._notices.append(message)
        self._stale = True

    def press(self, event: Event) -> None:
        """Act on an event. The next step shows the result."""
        self._stale = True
        if self._game.is_on("intro"):
            self._game.change("intro", "off")
        is_choice = self._pages and not event.step and event.kind != MENU
        keep_packed = self.keep_packed if is_choice else None
        try:
            if keep_packed:
                keep_packed(True)
            if event.kind == MENU:
                self._follow(self._toggle_menu())
            else:
                self._follow(self.controls.press(self._context, self.page, event))
        except Refusal as refusal:
            self._say(self._context.catalogue.say(refusal.message), style.ALERT)
        finally:
            if keep_packed:
                keep_packed(False)

    def _offer_daily(self) -> None:
        """It waits until the player has left the menus. A result is no such place."""
        game = self._game
        if self.open_pages > game.round.over or self.play.is_revealing:
            return
        self._daily_is_due = False
        if game.daily_waits():
            from wordchip.screen.pages.daily import NewDailyPage

            self._follow(Next(open_page=NewDailyPage(self._context, self._shown is not None)))
        elif game.clock.today() is None and game.plays_dailies():
            from wordchip.screen.pages.daily import play_daily

            self._follow(play_daily(self._context))

    def _toggle_menu(self) -> Next:
        if self._pages:
            return Next(close_all=True)
        from wordchip.screen.pages.main_menu import MainMenu

        return Next(open_page=MainMenu(self._context))

    def _follow(self, outcome: Next | None) -> None:
        while outcome:
            self._stale = True
            if outcome.close_all:
                self._pages, self.has_closed_all = [], True
            elif outcome.close and self._pages:
                self._pages.pop()
            if outcome.open_page:
                self._pages.append(outcome.open_page)
            if outcome.spell:
                self.play.spell(outcome.spell)
            if outcome.say:
                self._say(outcome.say, style.NEAR)
            if outcome.sleep:
                self._power.rest()
            outcome = outcome.then() if outcome.then else None

    def _refresh(self) -> None:
        game = self._game
        catalogue = self._languages.chosen("screen", game.setting("language"), game.pack.language)
        if catalogue is not self._context.catalogue:
            self._context.speak(catalogue)
        self._stale = True
        for page in self._pages:
            page.refresh()

    def _say(self, text: str, color: int) -> None:
        if not self.page.show_message(text, color):
            self._show_text("wordchip", text)

    def _show_notices(self) -> None:
        # A page of its own would need memory.
        if self._notices[-1].key == "memory.short":
            self._say(self._take_notices(), style.ALERT)
        else:
            self._show_text("wordchip", self._take_notices())

    def _take_notices(self) -> str:
        notices, self._notices = self._notices, []
        return " ".join([self._context.catalogue.say(notice) for notice in notices])

    def _show_text(self, title: str, text: str, select_label: str = "key.ok") -> None:
        from wordchip.screen.widgets.sheet import Note

        self._follow(Next(open_page=Note(self._context, title, text, select_label)))

    def _draw(self, pack: Container | None) -> None:
        page, frame = self.page, self.frame
        shown, self._shown = self._shown, None  # if drawing fails, the next one starts afresh
        palette = style.CONTRAST_PALETTE if self._game.is_on("contrast") else style.PALETTE
        restyled = self._painter.prepare(pack, self._context.catalogue.container, palette)
        afresh = restyled or page is not shown
        if restyled:
            frame.right_to_left = None
            if pack and self._game.pack.right_to_left:
                from wordchip.screen.drawing.right_to_left import RightToLeft

                frame.right_to_left = RightToLeft(pack)
        if afresh:
            frame.clear()
        self.controls.draw(page, frame)
        level = self._power.battery_bars if page.shows_battery else None
        if level is not None and frame.part(level):
            bars.battery(frame, level)
        frame.end()
        if afresh:
            self._display.send_all(frame)
        else:
            self._display.send_changes(frame)
        self._shown, self.has_closed_all = page, False
