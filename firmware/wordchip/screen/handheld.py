"""Runs the handheld: a stack of pages, and the input and game events that drive them."""

from wordchip.game.game import Game, Listener
from wordchip.hardware.device import BRIGHT, OFF, Device
from wordchip.loader import load, on_demand
from wordchip.messages.catalogue import ENGLISH, Languages
from wordchip.pack.container import Container, PackError
from wordchip.rules.message import Message, Refusal
from wordchip.rules.round import TEXT_CLUE
from wordchip.screen import routes
from wordchip.screen.drawing import style
from wordchip.screen.input.events import MENU, SELECT, TOUCH, Event
from wordchip.screen.power import Power
from wordchip.screen.widgets import bars
from wordchip.screen.widgets.page import Context, Next, Page, go_to

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.loader import Entry
    from wordchip.screen.drawing.right_to_left import RightToLeft
    from wordchip.screen.pages.play import PlayPage
    from wordchip.screen.widgets.seams import Controls, Display

FONT = "wordchip/font.bin"
_RIGHT_TO_LEFT: "Entry[type[RightToLeft]]" = on_demand("screen.drawing.right_to_left:RightToLeft")


class Handheld(Listener):
    play: "PlayPage"  # set when the game shows its first round

    def __init__(
        self,
        game: Game,
        languages: Languages,
        device: Device,
        open_display: "Callable[[Any, Any, Container], Display]",
        open_controls: "Callable[[Device, Game, Container], Controls]",
        framebuf: "Any",
        font: str = FONT,
    ) -> None:
        self.device = device
        self._game = game
        self._languages = languages
        self._font = Container(font)
        self._display = display = open_display(device.panel, framebuf, self._font)
        self._painter = display.painter
        device.finish_start()
        self._power = Power(device, game.clock.ticks())
        self.controls = controls = open_controls(device, game, self._font)
        self.frame = display.frame_kind(
            device.width, device.height, controls.bar_height, controls.draw_labels
        )
        catalogue = languages.chosen("screen", game.setting("language"), ENGLISH)
        self._context = Context(game, catalogue, self.frame, controls)
        self._pages: list[Page] = []  # those that are open over the game screen
        self._shown: Page | None = None  # the one that the frame and the panel both have
        self._notices: list[Message] = []
        self._stale = True
        self._was_abandoned = False
        self._is_behind = True  # another round is in play, or it has ended
        self._serial_was_used = False
        self._was_pressed = False  # since the screen was last drawn
        self._help_is_due = game.is_on("intro")
        # After a power loss the date is unknown, so no daily comes until it has been asked for.
        self._daily_is_due = game.clock.today() is None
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
    def is_thinking(self) -> bool:
        return not self._is_behind and self.page.busy

    @property
    def is_settled(self) -> bool:
        return not (self.busy or self.play.is_revealing)

    @property
    def wait_ms(self) -> int:
        """How long the handheld can do without a step."""
        return 0 if self.busy else self.controls.input.wait_ms

    def step(self, data: bytes, now: int, unheard_ms: int) -> bool:
        events = self.controls.input.take()
        if self._power.read_gauge():
            self._stale = True
        for event in events:
            self._was_pressed = True
            if self.device.light != OFF:  # in the dark, a press only turns the light on
                self.press(event)
        if not self._is_behind:
            self._follow(self.page.tick(self._game.clock.ticks()))
        self._serial_was_used = self._serial_was_used or bool(data)
        if not self._stale:  # otherwise the light waits for the picture
            self._mind_power()
        return self._stale

    def draw(self) -> None:
        self._catch_up()
        if self._help_is_due:
            self._help_is_due = False
            self._follow(go_to(routes.HOW_TO_PLAY))
        if self._daily_is_due:
            self._offer_daily()
        if self._notices:
            self._show_notices()
        if self._stale:
            self._draw(self._game.pack.container)
        self._stale = self._was_abandoned = False
        self._mind_power()

    def redraw(self) -> None:
        """Have the next step draw the whole screen."""
        self._shown, self._stale = None, True

    def abandon(self) -> None:
        """Close every page, and let go of what they drew."""
        self._pages.clear()
        self._help_is_due = self._daily_is_due = False
        self.frame.clear()
        self._painter.forget()
        self._was_abandoned = True
        self._is_behind = self._is_behind or not self.play.is_of(self._game.round)
        self.redraw()

    def farewell(self, message: Message) -> None:
        """Leave a last message on the screen, drawn without the pack, which may be the fault."""
        self.abandon()
        self._notices.append(message)
        self._show_text(self._context.say("start.stopped-title"), self._take_notices(), "")
        self._draw(None)
        self.device.set_light(BRIGHT)

    def close(self) -> None:
        self._pages.clear()
        if self in self._game.listeners:
            self._game.listeners.remove(self)
        self.device.close()
        self._font.close()

    def is_stopped_by(self, trouble: Exception) -> bool:
        """Whether the game could go on without the screen, but not with it."""
        if isinstance(trouble, PackError):
            return trouble.path == self._font.path
        return isinstance(trouble, MemoryError)

    def round_shown(self) -> None:
        if not (self._pages and self.page.stays_open):
            self._pages.clear()
            self.frame.clear()  # a new pack needs the room
        self._painter.keep_only(self._game.pack.container)
        self._is_behind = self._stale = True

    def row_played(self) -> None:
        self._follow(Next(close_all=True))
        if self._is_behind:  # the guess has begun this round
            self._lay_out_round()
        self.play.reveal(self._game.clock.ticks())
        round_ = self._game.round
        if round_.moves[-1] == TEXT_CLUE:
            self._show_text(self._context.say("play.clue"), round_.clue)
        self._draw(self._game.pack.container)

    def round_ended(self) -> None:
        self._follow(Next(close_all=True))
        self._is_behind = self._game.round.given_up  # otherwise the last row turns over first

    def setting_changed(self, name: str) -> None:
        self._refresh()
        if name == "order" and not self._is_behind:
            self.play.clear()

    def daily_came(self) -> None:
        self._daily_is_due = True
        self._stale = True

    def notice(self, message: Message) -> None:
        self._notices.append(message)
        self._stale = True

    def press(self, event: Event) -> None:
        """Act on an event. The next step shows the result."""
        self._catch_up()
        self._stale = True
        if self._pages and event.kind in (SELECT, TOUCH) and not self.page.outlives_choice:
            self.frame.clear()
            self.redraw()
        if self._game.is_on("intro"):
            self._game.options.change("intro", "off")
        try:
            if event.kind != MENU:
                outcome = self.controls.press(self.page, event)
                if outcome and (outcome.route or outcome.then):
                    self._game.command = (self._follow, outcome)  # to be tried with no page open
                self._follow(outcome)
            else:
                self._follow(Next(close_all=True) if self._pages else go_to(routes.MAIN_MENU))
        except Refusal as refusal:
            if not self.page.show_message(
                self._context.catalogue.say(refusal.message), style.ALERT
            ):
                self.notice(refusal.message)  # its page opens once the action's code has gone

    def _offer_daily(self) -> None:
        """Hold the announcement while a menu is open. The result page does not count as a menu."""
        game = self._game
        result_pages = 1 if game.round.over else 0
        if self.open_pages > result_pages or self.play.is_revealing:
            return
        self._daily_is_due = False
        if game.calendar.daily_waits():
            self._follow(go_to(routes.NEW_DAILY, self._shown is not None))
        elif game.clock.today() is None and game.calendar.plays_dailies():
            self._follow(go_to(routes.PLAY_DAILY))

    def _follow(self, outcome: Next | None) -> None:
        while outcome:
            self._stale = True
            if outcome.close_all:
                self._pages.clear()
            elif outcome.close and self._pages:
                self._pages.pop()
            if outcome.route:
                self.frame.clear()  # since the page that is shown has had its turn
                self.redraw()
                route = self.controls.own_routes.get(outcome.route, outcome.route)
                found = load(route)(self._context, *outcome.arguments)
                if isinstance(found, Page):
                    self._pages.append(found)
                    return
                outcome = found
                continue
            if outcome.spell or outcome.say:  # they are for the round that the action has dealt
                self._catch_up()
            if outcome.spell:
                self.play.spell(outcome.spell)
            if outcome.say:
                self._say(outcome.say, style.NEAR)
            if outcome.sleep:
                self._power.rest()
            outcome = outcome.then() if outcome.then else None

    def _catch_up(self) -> None:
        """Show the round in play. This is deferred until the code that dealt it can be unloaded."""
        if not self._is_behind:
            return
        self._lay_out_round()
        clue = self.play.clue
        if self._game.round.over and not self._was_abandoned:
            self._follow(go_to(routes.RESULT))
        elif clue and clue.is_cut and not (self._pages or self._was_abandoned):
            self._show_text(self._context.say("play.clue"), clue.text)

    def _lay_out_round(self) -> None:
        game = self._game
        self._refresh()
        self.play = self.controls.play_page(self._context, game.round, game.guess, "")
        self._is_behind = False

    def _mind_power(self) -> None:
        self._power.step(self._game.clock.ticks(), self._was_pressed, self._serial_was_used)
        self._was_pressed = self._serial_was_used = False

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
        if self._was_abandoned:  # for lack of memory, which a page of its own would need
            self._say(self._take_notices(), style.ALERT)
        else:
            self._show_text("wordchip", self._take_notices())

    def _take_notices(self) -> str:
        notices, self._notices = self._notices, []
        return " ".join([self._context.catalogue.say(notice) for notice in notices])

    def _show_text(self, title: str, text: str, select_label: str = "key.ok") -> None:
        self._follow(go_to(routes.NOTE, title, text, select_label))

    def _draw(self, pack: Container | None) -> None:
        page, frame = self.page, self.frame
        was_shown = page is self._shown
        self._shown = None  # that frees a closed page; and if drawing fails, the next starts afresh
        palette = style.CONTRAST_PALETTE if self._game.is_on("contrast") else style.PALETTE
        restyled = self._painter.prepare(pack, self._context.catalogue.container, palette)
        afresh = restyled or not was_shown
        if restyled:
            frame.right_to_left = None
            if pack and self._game.pack.right_to_left:
                frame.right_to_left = load(_RIGHT_TO_LEFT)(pack)
        if afresh:
            frame.clear()
            if not self._pages:
                self._painter.forget_titles()
        self.controls.draw(page, frame)
        level = self._power.battery_bars if page.shows_battery else None
        if level is not None and frame.part(level):
            bars.battery(frame, level)
        frame.end()
        if afresh:
            self._display.send_all(frame)
        else:
            self._display.send_changes(frame)
        self._shown = page
