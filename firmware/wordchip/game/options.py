"""Changes settings, as far as the installed packs and languages can serve them."""

from wordchip.game.series import Series
from wordchip.game.settings import AUTO, CHOICES, RANGES, RULES, is_valid
from wordchip.games.table import rules_of
from wordchip.pack.reader import PackError
from wordchip.rules.clues import MODES, NORMAL
from wordchip.rules.message import Message, Refusal

if False:
    from wordchip.game.game import Game


def choices_of(name: str) -> Message:
    if name in RANGES:
        low, high = RANGES[name]
        return Message("setting.range", low=low, high=high, auto=AUTO)
    return Message("setting.one-of", some=", ".join(CHOICES[name][:-1]), last=CHOICES[name][-1])


class Options:
    def __init__(self, game: "Game") -> None:
        self._game = game

    def change(self, name: str, value: str) -> bool:
        """False means that it waits for the next round."""
        game, round_ = self._game, self._game.round
        game.command = (self.change, name, value)
        self.check(name, value)
        game.begin_change()
        game.settings.put(name, value)
        if name == "game" and game.setting("mode") != NORMAL and not rules_of(value).takes_modes:
            game.notices.append(Message("game.no-modes", game=value))
        if name in RULES and not round_.begun:
            game.deal_again()
            return True
        if name == "mode" and round_.under_way and MODES.index(value) < MODES.index(round_.mode):
            round_.mode = value  # a player who is stuck can ease the rules, and loses the star
            game.take(round_)
            game.show()
            return True
        game.save()
        for listener in game.listeners:
            listener.setting_changed(name)
        return name not in RULES

    def check(self, name: str, value: str) -> None:
        """Refuse a value that cannot be served."""
        if name == "pack":
            self._check_pack(value)
        elif name == "language" and value not in self.languages():
            raise Refusal("setting.must-be", name=name, choices=", ".join(self.languages()))
        elif name == "length" and value != AUTO:
            self._check_length(value)
        elif not is_valid(name, value):
            raise Refusal("setting.must-be", name=name, choices=choices_of(name))
        elif name == "game" and value not in self.games():
            raise Refusal("game.not-for-pack", game=value, name=self.next_series().name)
        elif name == "mode" and value not in self.modes():
            raise Refusal("game.no-modes", game=self.next_series().game)

    def shown(self, name: str) -> str:
        """A setting's value. `check` follows the pack until the player chooses."""
        if name == "check":
            return "on" if self.next_series().checks_words else "off"
        return self._game.setting(name)

    def next_series(self) -> Series:
        return Series(self._game)

    def languages(self) -> list[str]:
        return [AUTO] + self._game.languages()

    def lengths(self) -> list[str]:
        """Those that the next pack offers. A themed pack offers none."""
        pack = self.next_series().pack
        return [] if pack.is_themed else [str(length) for length in sorted(pack.lengths)]

    def games(self) -> list[str]:
        series = self.next_series()
        return [n for n in CHOICES["game"] if rules_of(n).suits(series.pack, series.length)]

    def modes(self) -> "tuple[str, ...]":
        return MODES if rules_of(self.next_series().game).takes_modes else (NORMAL,)

    def _check_pack(self, name: str) -> None:
        shelf = self._game.shelf
        if name not in shelf.names():
            raise Refusal("pack.unknown", name=name, names=", ".join(shelf.names()))
        try:
            shelf.open(name)
        except PackError as error:
            raise Refusal(error.message.key, **error.message.values)

    def _check_length(self, value: str) -> None:
        name, lengths = self.next_series().name, self.lengths()
        if not lengths:
            raise Refusal("length.themed", name=name)
        if value not in lengths:
            raise Refusal("length.only", name=name, lengths=", ".join(lengths))
