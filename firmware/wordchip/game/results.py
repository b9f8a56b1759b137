"""A finished round's statistics, streak and meanings."""

from wordchip.game.series import Series
from wordchip.loader import load, on_demand
from wordchip.record.kept import free_round_to_go_back_to
from wordchip.record.stats import Stats
from wordchip.rules.round import DAILY

if False:
    from collections.abc import Callable

    from wordchip.game.game import Game
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack

_MEANING_OF: "Entry[Callable[[Pack, bytes], str]]" = on_demand("pack.meanings:meaning_of")
_MILESTONES = (7, 14, 30, 50)  # and each hundred, and each year


class Standing:
    """The streak that a finished round belongs to: of days for a daily, or else of wins."""

    def __init__(self, streak: int, is_best: bool, is_of_days: bool) -> None:
        self.streak = streak
        self.is_of_days = is_of_days
        self.is_best = is_best and streak > 1
        is_round_number = streak in _MILESTONES or streak % 100 == 0 or streak % 365 == 0
        self.is_milestone = is_of_days and streak > 0 and is_round_number


class Results:
    def __init__(self, game: "Game") -> None:
        self._game = game

    def stats(self) -> Stats:
        """For the series of the round."""
        return Stats(self._game.store, self._game.round.series)

    def standing(self) -> Standing | None:
        """None for a round that does not count."""
        round_ = self._game.round
        if round_.kind == DAILY:
            streak, longest = self._game.calendar.streaks(round_.series)
            return Standing(streak, round_.won and streak > longest, True)
        return Standing(self.stats().streak, round_.set_best, False) if round_.counted else None

    def meanings(self) -> list[str]:
        """Of each of the finished round's words. One that the pack lacks is empty."""
        pack = self._game.pack
        return [load(_MEANING_OF)(pack, answer.letters) for answer in self._game.round.solutions]

    def free_round_waits(self) -> bool:
        """Whether a new round would go back to a free one that was left."""
        game = self._game
        return bool(free_round_to_go_back_to(game.store, Series(game).key, game.round))
