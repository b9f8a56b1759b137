"""The main menu. With its submenus, it does all that the console's commands do."""

from wordchip.phrases import NO_ANSWER_FITS, counted
from wordchip.screen.widgets import Menu, Working, confirm, start_round

if False:
    from wordchip.screen.widgets import Item
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice


class MainMenu(Menu):
    def items(self) -> "list[Item]":
        handheld = self.handheld
        game = handheld.game
        items: list[Item] = [("Summary", "", lambda: handheld.report("Summary", "summary"))]
        if game.round.over:
            items += [("Result", "", handheld.show_result), ("Review", "", self._review)]
        else:
            items += [
                ("Hint", "1 try", game.hint),
                ("Suggest", "", self._suggest),
                ("Give up", "", lambda: confirm(handheld, "Give up?", game.give_up)),
            ]
        return items + [
            ("New game", ">", self._new_game),
            ("Daily", "", self._daily),
            ("Statistics", "", lambda: handheld.report("Statistics", "statistics")),
            ("Pack", ">", self._packs),
            ("Settings", ">", self._settings),
            ("How to play", "", handheld.show_help),
            ("Sleep", "", handheld.sleep),
        ]

    def _new_game(self) -> None:
        from wordchip.screen.new_game_menu import NewGameMenu

        self.handheld.open_page(NewGameMenu(self.handheld, "New game"))

    def _daily(self) -> None:
        from wordchip.screen.date_pages import with_date

        game = self.handheld.game

        def start() -> None:
            if game.dealer.has_unfinished_daily(game.clock.today() or 0):
                confirm(self.handheld, "Lose old daily?", game.daily)
            else:
                game.daily()

        with_date(self.handheld, start)

    def _packs(self) -> None:
        game = self.handheld.game
        menu = PackMenu(self.handheld, "Pack")
        menu.chosen = game.shelf.names().index(game.round.pack)
        self.handheld.open_page(menu)

    def _settings(self) -> None:
        from wordchip.screen.settings_menu import SettingsMenu

        self.handheld.open_page(SettingsMenu(self.handheld, "Settings"))

    def _suggest(self) -> None:
        handheld = self.handheld

        def show(advice: "Advice") -> None:
            handheld.close_pages()
            if advice.guess:
                handheld.play.entry.set_letters(advice.guess)
            left = f"Solver's pick. {counted(advice.remaining, 'answer')} left."
            handheld.say(left if advice.guess else NO_ANSWER_FITS)

        handheld.open_page(Working(handheld, handheld.game.suggest(), show))

    def _review(self) -> None:
        handheld = self.handheld

        def show(steps: "list[Step]") -> None:
            handheld.report("Review", "review", steps)

        handheld.open_page(Working(handheld, handheld.game.review(), show))


class PackMenu(Menu):
    def items(self) -> "list[Item]":
        return [self._item(name) for name in self.handheld.game.shelf.names()]

    def _item(self, name: str) -> "Item":
        game = self.handheld.game

        def switch() -> None:
            if not game.change("pack", name) and name != game.round.pack:
                game.new_round()
            elif self.handheld.page is self:
                self.handheld.close_pages()

        def choose() -> None:
            if name == game.round.pack:
                switch()
            else:
                start_round(self.handheld, switch)

        return name, "*" if name == game.settings.get("pack") else "", choose
