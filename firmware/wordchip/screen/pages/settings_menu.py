"""The settings, changed in place."""

from wordchip import const
from wordchip.game.settings import AUTO, CHOICES
from wordchip.limits import MAX_TRIES
from wordchip.rules.dates import format_date, whole_number
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import CLOSE, Context, Next

if False:
    from collections.abc import Sequence

_SWITCHES = const(("mode", "check", "order", "contrast", "color"))


class SettingsMenu(Menu):
    stays_open = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.settings")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        items = []
        if lengths := [str(length) for length in game.length_choices()]:
            items.append(self._cycle("length", str(game.next_pack()[1]), lengths))
        items.append(Item(say("option.tries"), self._ask_tries, self._shown(game.setting("tries"))))
        for name in _SWITCHES:
            if name != "order" or self.context.input_kind == "buttons":  # it is the strip's
                items.append(self._cycle(name, game.setting(name), CHOICES[name]))
        items.append(self._cycle("language", game.setting("language"), game.language_choices()))
        today = game.clock.today()
        date = format_date(today) if today else say("option.no-date")
        items.append(Item(say("option.date"), self._ask_date, date))
        if self.context.input_kind == "touch":
            return items + [Item(say("screen.title"), self._screen, ">")]
        return items + [Item(say("option.back"), lambda: CLOSE)]

    def _screen(self) -> Next:
        from wordchip.screen.pages.screen_menu import ScreenMenu

        return Next(open_page=ScreenMenu(self.context))

    def _cycle(self, name: str, value: str, values: "Sequence[str]") -> Item:
        following = values[(values.index(value) + 1) % len(values) if value in values else 0]
        label = self.context.say("option." + name)
        shown = value if name == "language" and value != AUTO else self._shown(value)
        return Item(label, lambda: self._change(name, following), shown)

    def _shown(self, value: str) -> str:
        return value if whole_number(value) else self.context.say("value." + value)

    def _ask_tries(self) -> Next:
        from wordchip.screen.widgets.picker import Field, Picker

        def done(values: list[int]) -> None:
            self._change("tries", str(values[0] or AUTO))

        tries = whole_number(self.context.game.setting("tries")) or 0
        field = Field("picker.zero-is-auto", tries, 0, MAX_TRIES)
        return Next(open_page=Picker(self.context, "option.tries", [field], done))

    def _ask_date(self) -> Next:
        from wordchip.screen.pages.dates import set_clock

        return set_clock(self.context)

    def _change(self, name: str, value: str) -> None:
        at_once = self.context.game.change(name, value)
        self.title = "menu.settings" if at_once else "option.later"
