"""Which pack, length and game the next round comes from."""

from wordchip.games.table import rules_of
from wordchip.pack.reader import PackError
from wordchip.pack.shelf import NoPack
from wordchip.rules.dates import whole_number
from wordchip.rules.round import CLASSIC

if False:
    from wordchip.game.game import Game
    from wordchip.pack.reader import Pack


class Series:
    """What the settings ask for, or the nearest that can be had. Raises NoPack."""

    def __init__(self, game: "Game") -> None:
        self.name = game.setting("pack")  # of the pack
        self.pack = open_or_report(game, self.name) or self._stand_in(game)
        length = whole_number(game.setting("length"))
        self.length = length if length and length in self.pack.lengths else self.pack.lengths[0]
        self.game = game.setting("game")
        if self.game != CLASSIC and not rules_of(self.game).suits(self.pack, self.length):
            self.game = CLASSIC
        self.key = f"{self.name}/{self.length}/{self.game}"  # as `Round.series`
        check = game.setting("check")
        self.checks_words = check == "on" or (check != "off" and self.pack.checks_words)

    def _stand_in(self, game: "Game") -> "Pack":
        """The default pack, or else the first by name that opens."""
        default = game.settings.defaults.get("pack")
        for name in sorted(game.shelf.names(), key=lambda name: (name != default, name)):
            if pack := open_or_report(game, name):
                self.name = name
                return pack
        raise NoPack


def open_or_report(game: "Game", name: str) -> "Pack | None":
    try:
        return game.shelf.open(name)
    except PackError as error:
        report_once(game, name, error)
        return None


def report_once(game: "Game", name: str, error: PackError) -> None:
    if name not in game.shelf.reported:
        game.shelf.reported.append(name)
        game.notices.append(error.message)
