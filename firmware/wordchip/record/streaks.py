"""Works streaks out from the days that were played."""

from wordchip import const
from wordchip.record.days import DAYS_IN_LINE, LOST, UNPLAYED, get_days, is_open, is_win

if False:
    from collections.abc import Sequence

    from wordchip.saving.store import Store

_PASSED_OVER = const(0x3F)


def streaks(store: "Store", series: str, today: int, under_way: "Sequence[int]") -> tuple[int, int]:
    """The streak that is alive today, and the longest of those before it.

    Today does not end a streak while it is unplayed, nor does a day in `under_way`. Tomorrow
    counts once it is won, since the player may be back from a time zone where it had begun.
    """
    last = today + 1 if is_win(get_days(store, series, today + 1, 1)) else today
    passed_over = list(under_way) + ([today] if is_open(store, series, today) else [])
    run = longest = 0
    for first in range(0, last + 1, DAYS_IN_LINE):
        count = min(DAYS_IN_LINE, last + 1 - first)
        cells = bytearray(get_days(store, series, first, count).encode())
        for day in passed_over:
            if first <= day < first + count and not is_win(chr(cells[day - first])):
                cells[day - first] = _PASSED_OVER
        wins = bytes(cells).replace(b"?", b"")
        wins = wins.replace(UNPLAYED.encode(), b" ").replace(LOST.encode(), b" ")
        if b" " in wins:
            longest = max([longest, run + wins.find(b" ")] + _inner_runs(wins))
            run = len(wins) - wins.rfind(b" ") - 1
        else:
            run += len(wins)
    return run, longest


def _inner_runs(wins: bytes) -> list[int]:
    return [len(run) for run in wins[: wins.rfind(b" ")].split()]


def has_any_day(store: "Store", series: str, until: int) -> bool:
    lines = range(until - until % DAYS_IN_LINE, -1, -DAYS_IN_LINE)
    return any(get_days(store, series, first, DAYS_IN_LINE).strip(UNPLAYED) for first in lines)
