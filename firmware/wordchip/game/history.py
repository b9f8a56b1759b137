"""The dailies of one series, as they stand on a day."""

from wordchip.game.calendar import LOST, MISSED, OPEN, TO_COME, UNDER_WAY, WON
from wordchip.record.days import UNPLAYED, get_days, is_open, is_win
from wordchip.record.stats import Stats
from wordchip.record.streaks import has_any_day, streaks
from wordchip.rules.dates import day_number, days_in_month

if False:
    from wordchip.saving.store import Store


class History:
    def __init__(self, store: "Store", series: str, today: int, under_way: list[int]) -> None:
        self._store = store
        self._series = series
        self._today = today
        self._under_way = under_way

    def has_any_day(self) -> bool:
        return has_any_day(self._store, self._series, self._today + 1)

    def streaks(self) -> tuple[int, int]:
        streak, longest = streaks(self._store, self._series, self._today, self._under_way)
        return streak, max(longest, Stats(self._store, self._series).earlier_best)

    def month(self, year: int, month: int) -> list[str]:
        first = day_number(year, month, 1)
        cells = get_days(self._store, self._series, first, days_in_month(year, month))
        return [self._state(first + at, cells[at : at + 1]) for at in range(len(cells))]

    def _state(self, day: int, cell: str) -> str:
        ahead = day - self._today
        if day in self._under_way:
            return UNDER_WAY
        if ahead > 1 or (ahead >= 0 and is_open(self._store, self._series, day)):
            return TO_COME if ahead else OPEN
        return WON if is_win(cell) else MISSED if cell == UNPLAYED else LOST
