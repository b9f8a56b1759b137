"""The unfinished rounds that wait."""

from wordchip.rules.dates import format_date
from wordchip.rules.message import Refusal
from wordchip.rules.round import DAILY, FRIEND, PRACTICE
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import CLOSE

if False:
    from wordchip.record.kept import KeptRound
    from wordchip.screen.widgets.page import Context


def open_rounds(context: "Context") -> Menu:
    if not context.game.dealer.waiting():
        raise Refusal("rounds.none")
    return _RoundsMenu(context, "menu.rounds")


class _RoundsMenu(Menu):
    def make_items(self) -> list[Item]:
        items = list(map(self._item, self.context.game.dealer.waiting()))
        return items or [Item(self.context.say("option.back"), lambda: CLOSE)]

    def _item(self, kept: "KeptRound") -> Item:
        game, name = self.context.game, kept.name
        label = self.context.say("play.friend") if kept.kind == FRIEND else f"#{kept.number}"
        if kept.kind in (DAILY, PRACTICE):
            label = format_date(kept.number)[5:]  # the year would leave no room for the rest
        if kept.game != game.round.game:
            label += " " + self.context.say("value." + kept.game)
        if kept.pack != game.round.pack:
            label += " " + kept.pack
        return Item(label, lambda: game.dealer.go_back(name), f"{kept.used}/{kept.tries}")
