"""The installed packs."""

from wordchip.screen.drawing.fonts import is_drawable
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next


class PackMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.pack")
        self.chosen = context.game.shelf.names().index(context.game.round.pack)

    def make_items(self) -> list[Item]:
        names = self.context.game.shelf.names()
        titles = [self.context.game.shelf.title(name) for name in names]
        # The file's name stands in for a title that two packs share, or that cannot be drawn.
        return [
            self._item(name, title if titles.count(title) == 1 and is_drawable(title) else name)
            for name, title in zip(names, titles)
        ]

    def _item(self, name: str, title: str) -> Item:
        game = self.context.game

        def switch() -> Next | None:
            if game.options.change("pack", name):
                return None  # the round was dealt again, which has closed the menus
            if name == game.round.pack:
                return Next(close_all=True)
            game.dealer.new_round()
            return None

        return Item(title, switch, "*" if name == game.setting("pack") else "")
