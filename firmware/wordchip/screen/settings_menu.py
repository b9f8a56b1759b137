"""The settings, changed in place."""

from wordchip import const
from wordchip.limits import MAX_TRIES
from wordchip.rules.dates import format_date
from wordchip.screen.widgets import Menu, Picker
from wordchip.settings import AUTO, CHOICES

if False:
    from collections.abc import Sequence

    from wordchip.screen.widgets import Item

_SWITCHES = const(
    (
        ("Mode", "mode"),
        ("Check words", "check"),
        ("Letters", "order"),
        ("Contrast", "contrast"),
        ("Serial color", "color"),
    )
)


class SettingsMenu(Menu):
    stays_open = True

    def items(self) -> "list[Item]":
        game = self.handheld.game
        name, length = game.dealer.next_pack()
        pack = game.shelf.open(name)
        today = game.clock.today()
        items: list[Item] = []
        if not pack.is_themed:
            lengths = [str(each) for each in sorted(pack.lengths)]
            items.append(self._cycle("Length", "length", str(length), lengths))
        items.append(("Tries", game.settings.get("tries"), self._ask_tries))
        for label, setting in _SWITCHES:
            items.append(self._cycle(label, setting, game.settings.get(setting), CHOICES[setting]))
        items.append(("Date", format_date(today) if today else "not set", self._ask_date))
        return items + [("Back", "", self.handheld.close_page)]

    def _cycle(self, label: str, name: str, value: str, values: "Sequence[str]") -> "Item":
        following = values[(values.index(value) + 1) % len(values)]
        return label, value, lambda: self._change(name, following)

    def _ask_tries(self) -> None:
        def done(values: list[int]) -> None:
            self._change("tries", str(values[0] or AUTO))

        field = ("0 is auto", self.handheld.game.settings.number("tries") or 0, 0, MAX_TRIES)
        self.handheld.open_page(Picker(self.handheld, "Tries", [field], done))

    def _ask_date(self) -> None:
        from wordchip.screen.date_pages import set_clock

        set_clock(self.handheld)

    def _change(self, name: str, value: str) -> None:
        self.title = "Settings" if self.handheld.game.change(name, value) else "From next round"
