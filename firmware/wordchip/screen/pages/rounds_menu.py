"""The unfinished rounds that wait."""

from wordchip.record.kept import WAITING, KeptRound, KeptRounds
from wordchip.rules.dates import format_date
from wordchip.rules.message import Refusal
from wordchip.rules.round import DAILY, FRIEND, PRACTICE
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import CLOSE, Next

if False:
    from wordchip.game.game import Game
    from wordchip.screen.widgets.page import Context


def open_rounds(context: "Context") -> Menu:
    if not KeptRounds(context.game.store, WAITING).entries():
        raise Refusal("rounds.none")
    return _RoundsMenu(context, "menu.rounds")


class _RoundsMenu(Menu):
    def make_items(self) -> list[Item]:
        entries = KeptRounds(self.context.game.store, WAITING).entries()
        items = [self._item(KeptRound(entry)) for entry in entries]
        return items or [Item(self.context.say("option.back"), lambda: CLOSE)]

    def _item(self, kept: KeptRound) -> Item:
        game, name = self.context.game, kept.name
        label = self.context.say("play.friend") if kept.kind == FRIEND else f"#{kept.number}"
        if kept.kind in (DAILY, PRACTICE):
            label = format_date(kept.number)[5:]  # the year would leave no room for the rest
        if kept.game != game.round.game:
            label += " " + self.context.say("value." + kept.game)
        if kept.pack != game.round.pack:
            label += " " + kept.pack
        return Item(label, lambda: _go_back(game, name), f"{kept.used}/{kept.tries}")


def _go_back(game: "Game", name: str) -> Next:
    """As a later step, which can be tried again once a long menu has given up its memory."""
    return Next(close_all=True, then=lambda: game.dealer.go_back(name))
