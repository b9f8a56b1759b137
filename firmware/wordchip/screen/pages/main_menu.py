"""The main menu. With its submenus, it does all that the console's commands do."""

from wordchip.screen import routes
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, go_to

if False:
    from wordchip.screen.widgets.page import Action, Route

_SUBMENU = ">"


class MainMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.title")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        items = [Item(say("menu.summary"), routes.SUMMARY)]
        if game.round.over:
            items += [
                Item(say("menu.result"), routes.RESULT),
                Item(say("menu.review"), _in_place_of_menu(routes.THINK_OF_REVIEW)),
                Item(say("menu.share"), _in_place_of_menu(routes.SHARE)),
            ]
        else:
            if not game.round.judge:  # or there is no word yet to hint at
                items.append(Item(say("menu.hint"), self._hint))
            items += [
                Item(say("menu.suggest"), _in_place_of_menu(routes.THINK_OF_GUESS)),
                Item(say("menu.give-up"), self._give_up),
            ]
        return items + [
            Item(say("menu.new-game"), routes.NEW_GAME_MENU, _SUBMENU),
            Item(say("menu.daily"), routes.PLAY_DAILY),
            Item(say("menu.calendar"), routes.CALENDAR),
            Item(say("menu.rounds"), routes.ROUNDS_MENU, _SUBMENU),
            Item(say("menu.statistics"), routes.STATISTICS),
            Item(say("menu.pack"), routes.PACK_MENU, _SUBMENU),
            Item(say("menu.settings"), routes.SETTINGS_MENU, _SUBMENU),
            Item(say("menu.how-to-play"), routes.HOW_TO_PLAY),
            Item(say("menu.sleep"), lambda: Next(close_all=True, sleep=True)),
        ]

    def _hint(self) -> Next:
        helper = self.context.game.helper
        helper.next_hint()  # a refusal comes before the question
        return go_to(routes.CONFIRM, "ask.hint", helper.hint, "ask.why-hint")

    def _give_up(self) -> Next:
        return go_to(routes.CONFIRM, "ask.give-up", self.context.game.helper.give_up)


def _in_place_of_menu(route: "Route") -> "Action":
    return lambda: Next(close_all=True, route=route)
