"""The settings, changed in place."""

from wordchip.game.settings import AUTO, CHOICES
from wordchip.limits import MAX_TRIES
from wordchip.rules.dates import format_date, whole_number
from wordchip.screen import routes
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import CLOSE, Context, Next, go_to

if False:
    from collections.abc import Sequence


class SettingsMenu(Menu):
    stays_open = outlives_choice = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.settings")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        options = game.options
        items = []
        if len(games := options.games()) > 1:
            items.append(self._cycle("game", options.next_series().game, games))
        if lengths := options.lengths():
            items.append(self._cycle("length", str(options.next_series().length), lengths))
        items.append(Item(say("option.tries"), self._ask_tries, self._shown(game.setting("tries"))))
        controls = self.context.controls
        for name in ("mode", "check") + controls.own_settings + ("contrast", "color"):
            items.append(self._cycle(name, options.shown(name), CHOICES[name]))
        items.append(self._cycle("language", game.setting("language"), options.languages()))
        today = game.clock.today()
        date = format_date(today) if today else say("option.no-date")
        items.append(Item(say("option.date"), routes.SET_CLOCK, date))
        if controls.screen_menu:
            return items + [Item(say("screen.title"), controls.screen_menu, ">")]
        return items + [Item(say("option.back"), lambda: CLOSE)]

    def _cycle(self, name: str, value: str, values: "Sequence[str]") -> Item:
        following = values[(values.index(value) + 1) % len(values) if value in values else 0]
        label = self.context.say("option." + name)
        shown = value if name == "language" and value != AUTO else self._shown(value)
        return Item(label, lambda: self._change(name, following), shown)

    def _shown(self, value: str) -> str:
        return value if whole_number(value) else self.context.say("value." + value)

    def _ask_tries(self) -> Next:
        def done(values: list[int]) -> None:
            self._change("tries", str(values[0] or AUTO))

        tries = whole_number(self.context.game.setting("tries")) or 0
        field = ("picker.zero-is-auto", tries, 0, MAX_TRIES)
        return go_to(routes.PICKER, "option.tries", [field], done)

    def _change(self, name: str, value: str) -> None:
        at_once = self.context.game.options.change(name, value)
        self.title = "menu.settings" if at_once else "option.later"
