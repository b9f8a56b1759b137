"""A player's totals in one series: a pack, a length and a game."""

from wordchip import const
from wordchip.record.numbers import numbers_at

if False:
    from wordchip.saving.store import Store

_COUNTERS = const(5)


class Stats:
    def __init__(self, store: "Store", series: str) -> None:
        self._store = store
        self._key = "stats/" + series
        numbers = numbers_at(store, self._key, _COUNTERS)
        self.played, self.won, self.streak, self.best_streak = numbers[:4]
        self.earlier_best = numbers[4]  # of daily streaks, from before the days were kept
        self.wins_by_tries = numbers[_COUNTERS:]  # wins in 1, in 2, ...

    def percent_won(self) -> int:
        return (100 * self.won + self.played // 2) // self.played if self.played else 0

    def histogram(self, tries: int) -> list[int]:
        """Wins by tries used, with at least `tries` bars."""
        return self.wins_by_tries + [0] * (tries - len(self.wins_by_tries))

    def count(self, won_in: int) -> None:
        """`won_in` is 0 for a loss."""
        self.played += 1
        self.streak = self.streak + 1 if won_in else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won_in:
            self.won += 1
            self.wins_by_tries = self.histogram(won_in)
            self.wins_by_tries[won_in - 1] += 1
        counters = [self.played, self.won, self.streak, self.best_streak, self.earlier_best]
        self._store.put(self._key, " ".join(map(str, counters + self.wins_by_tries)))
