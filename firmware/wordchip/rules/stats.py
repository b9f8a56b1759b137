"""A player's record with one pack and length."""

from wordchip import const
from wordchip.rules.round import DAILY, Round

_COUNTERS = const(7)
# A date further back than this is taken to mend a wrong clock, not to replay a day.
_REMEMBERED_DAYS = const(31)


class Stats:
    def __init__(self, numbers: list[int]) -> None:
        (
            self.played,
            self.won,
            self.streak,
            self.best_streak,
            self._daily_streak,
            self.best_daily_streak,
            self.last_day,
        ) = numbers[:_COUNTERS] or [0] * _COUNTERS
        self.wins_by_tries = numbers[_COUNTERS:]  # wins in 1, in 2, ...

    def numbers(self) -> list[int]:
        overall = [self.played, self.won, self.streak, self.best_streak]
        daily = [self._daily_streak, self.best_daily_streak, self.last_day]
        return overall + daily + self.wins_by_tries

    def percent_won(self) -> int:
        return (100 * self.won + self.played // 2) // self.played if self.played else 0

    def histogram(self, tries: int) -> list[int]:
        """Wins by tries used, with at least `tries` bars."""
        return self.wins_by_tries + [0] * (tries - len(self.wins_by_tries))

    def daily_streak(self, today: int | None) -> int:
        """A missed day ends the streak, whether or not another is played."""
        return 0 if today is not None and today > self.last_day + 1 else self._daily_streak

    def can_count(self, day: int) -> bool:
        return not 0 <= self.last_day - day < _REMEMBERED_DAYS

    def record(self, finished: Round) -> None:
        self.played += 1
        self.streak = self.streak + 1 if finished.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if finished.won:
            self.won += 1
            self.wins_by_tries = self.histogram(len(finished.rows))
            self.wins_by_tries[len(finished.rows) - 1] += 1
        if finished.kind == DAILY:
            run = self._daily_streak if finished.number == self.last_day + 1 else 0
            self._daily_streak = run + 1 if finished.won else 0
            self.best_daily_streak = max(self.best_daily_streak, self._daily_streak)
            self.last_day = finished.number
