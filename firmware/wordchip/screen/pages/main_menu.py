"""The main menu. With its submenus, it does all that the console's commands do."""

from wordchip.screen.widgets.menu import Confirm, Item, Menu
from wordchip.screen.widgets.page import Context, Next

_SUBMENU = ">"


class MainMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.title")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        items = [Item(say("menu.summary"), self._summary)]
        if game.round.over:
            items += [
                Item(say("menu.result"), self._result),
                Item(say("menu.review"), self._review),
                Item(say("menu.share"), self._share),
            ]
        else:
            items += [
                Item(say("menu.hint"), game.hint, say("rule.tries", count=1)),
                Item(say("menu.suggest"), self._suggest),
                Item(say("menu.give-up"), self._give_up),
            ]
        return items + [
            Item(say("menu.new-game"), self._new_game, _SUBMENU),
            Item(say("menu.daily"), self._daily),
            Item(say("menu.statistics"), self._statistics),
            Item(say("menu.pack"), self._packs, _SUBMENU),
            Item(say("menu.settings"), self._settings, _SUBMENU),
            Item(say("menu.how-to-play"), self._how_to_play),
            Item(say("menu.sleep"), lambda: Next(close_all=True, sleep=True)),
        ]

    def _summary(self) -> Next:
        from wordchip.screen.pages.summary import SummaryPage

        return Next(open_page=SummaryPage(self.context))

    def _result(self) -> Next:
        from wordchip.screen.pages.result import ResultPage

        return Next(open_page=ResultPage(self.context))

    def _review(self) -> Next:
        from wordchip.screen.pages.thinking import ThinkingPage, review

        return Next(close_all=True, open_page=ThinkingPage(self.context, review(self.context)))

    def _share(self) -> Next:
        from wordchip.screen.pages.share import SharePage

        return Next(close_all=True, open_page=SharePage(self.context))

    def _suggest(self) -> Next:
        from wordchip.screen.pages.thinking import ThinkingPage, suggest

        return Next(close_all=True, open_page=ThinkingPage(self.context, suggest(self.context)))

    def _give_up(self) -> Next:
        return Next(open_page=Confirm(self.context, "ask.give-up", self.context.game.give_up))

    def _new_game(self) -> Next:
        from wordchip.screen.pages.new_game_menu import NewGameMenu

        return Next(open_page=NewGameMenu(self.context))

    def _daily(self) -> Next | None:
        from wordchip.screen.pages.daily import play_daily

        return play_daily(self.context)

    def _statistics(self) -> Next:
        from wordchip.screen.pages.result import StatisticsPage

        return Next(open_page=StatisticsPage(self.context))

    def _packs(self) -> Next:
        from wordchip.screen.pages.pack_menu import PackMenu

        return Next(open_page=PackMenu(self.context))

    def _settings(self) -> Next:
        from wordchip.screen.pages.settings_menu import SettingsMenu

        return Next(open_page=SettingsMenu(self.context))

    def _how_to_play(self) -> Next:
        from wordchip.screen.pages.how_to_play import HowToPlayPage

        return Next(open_page=HowToPlayPage(self.context))
