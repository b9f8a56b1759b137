"""The ways to start a round."""

from wordchip.games.table import rules_of
from wordchip.limits import MAX_PUZZLE
from wordchip.screen import routes
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, go_to


class NewGameMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.new-game")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        free = say("new.resume" if game.results.free_round_waits() else "new.random")
        items = [
            Item(free, lambda: game.dealer.new_round()),
            Item(say("new.numbered"), self._ask_number),
            Item(say("new.dated"), self._ask_day),
        ]
        name = game.setting("game")
        if not game.pack.is_themed:
            if rules_of(name).takes_friends_words:
                spell = Next(close_all=True, route=routes.SPELL_WORD)
                items.append(Item(say("new.for-friend"), lambda: spell))
            items.append(Item(say("option.game"), routes.GAME_MENU, say("value." + name)))
        return items

    def _ask_number(self) -> Next:
        game = self.context.game

        def start(digits: list[int]) -> None:
            game.dealer.new_round(int("".join(map(str, digits))))

        following = game.round.number % MAX_PUZZLE + 1
        fields = [("picker.number", int(digit), 0, 9) for digit in f"{following:06}"]
        return go_to(routes.PICKER, "new.numbered", fields, start)

    def _ask_day(self) -> Next | None:
        ask = go_to(routes.ASK_DATE, "new.dated", lambda day: self.context.game.dealer.daily(day))
        return go_to(routes.WITH_DATE, lambda: ask)
