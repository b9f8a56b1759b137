"""The installed packs."""

from wordchip.screen.widgets.menu import Item, Menu, confirm_if
from wordchip.screen.widgets.page import Context, Next


class PackMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.pack")
        self.chosen = context.game.pack_names().index(context.game.round.pack)

    def make_items(self) -> list[Item]:
        return [self._item(name) for name in self.context.game.pack_names()]

    def _item(self, name: str) -> Item:
        game = self.context.game

        def switch() -> Next | None:
            if game.change("pack", name):
                return None  # the round was dealt again, which has closed the menus
            if name == game.round.pack:
                return Next(close_all=True)
            game.new_round()
            return None

        def choose() -> Next | None:
            drops_round = name != game.round.pack and game.new_round_drops_one()
            return confirm_if(drops_round, self.context, "ask.lose-round", switch)

        return Item(name, choose, "*" if name == game.setting("pack") else "")
