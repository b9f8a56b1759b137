"""The installed packs."""

from wordchip.screen import routes
from wordchip.screen.drawing.fonts import is_drawable
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, go_to


class PackMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.pack")
        self.chosen = context.game.pack_names().index(context.game.round.pack)

    def make_items(self) -> list[Item]:
        names = self.context.game.pack_names()
        titles = [self.context.game.pack_title(name) for name in names]
        # The file's name stands in for a title that two packs share, or that cannot be drawn.
        return [
            self._item(name, title if titles.count(title) == 1 and is_drawable(title) else name)
            for name, title in zip(names, titles)
        ]

    def _item(self, name: str, title: str) -> Item:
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
            return go_to(routes.CONFIRM, "ask.lose-round", switch) if drops_round else switch()

        return Item(title, choose, "*" if name == game.setting("pack") else "")
