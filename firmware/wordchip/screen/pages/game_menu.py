"""The games that suit the pack. Choosing one starts it, and the round in play waits."""

from wordchip.rules.round import CLASSIC
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next


class GameMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "option.game")

    def make_items(self) -> list[Item]:
        return list(map(self._item, self.context.game.options.games()))

    def _item(self, name: str) -> Item:
        game, say = self.context.game, self.context.say

        def switch() -> Next:
            if not game.options.change("game", name) and name != game.round.game:
                game.dealer.new_round()
            return Next(close_all=True, say="" if name == CLASSIC else say("rule." + name))

        return Item(say("value." + name), switch, "*" if name == game.round.game else "")
