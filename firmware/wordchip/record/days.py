"""How each day's daily ended, as one character for a day. Streaks are worked out from these."""

from wordchip import const

if False:
    from collections.abc import Sequence

    from wordchip.saving.store import Store

# Any other character is a win, and says in how many tries.
UNPLAYED = "-"
LOST = "x"
DOUBTFUL_LOSS = "X"  # the clock was later set to an earlier day, so the day may be played again
WON_IN_UNKNOWN = "w"
DAYS_KEY = "days/"
DAYS_IN_LINE = 500
_PASSED_OVER = const(0x3F)


def is_win(cell: str) -> bool:
    return cell not in (UNPLAYED, LOST, DOUBTFUL_LOSS)


def is_open(cell: str) -> bool:
    return cell in (UNPLAYED, DOUBTFUL_LOSS)


def get_days(store: "Store", series: str, first: int, count: int) -> str:
    cells = ""
    while len(cells) < count:
        line, at = divmod(first + len(cells), DAYS_IN_LINE)
        wanted = min(count - len(cells), DAYS_IN_LINE - at)
        found = store.get(_key(series, line))[at : at + wanted]
        cells += found + UNPLAYED * (wanted - len(found))
    return cells


def put_days(store: "Store", series: str, first: int, cells: str) -> None:
    while cells:
        line, at = divmod(first, DAYS_IN_LINE)
        part, cells = cells[: DAYS_IN_LINE - at], cells[DAYS_IN_LINE - at :]
        known = store.get(_key(series, line))
        known += UNPLAYED * (at - len(known))
        store.put(_key(series, line), known[:at] + part + known[at + len(part) :])
        first += len(part)


def has_any_day(store: "Store", series: str, until: int) -> bool:
    return any(store.get(_key(series, line)) for line in range(until // DAYS_IN_LINE, -1, -1))


def streaks(store: "Store", series: str, today: int, under_way: "Sequence[int]") -> tuple[int, int]:
    """The streak that is alive today, and the longest of those before it.

    Today does not end a streak while it is unplayed, nor does a day in `under_way`. Tomorrow
    counts once it is won, since the player may be back from a time zone where it had begun.
    """
    last = today + 1 if is_win(get_days(store, series, today + 1, 1)) else today
    run = longest = 0
    for first in range(0, last + 1, DAYS_IN_LINE):
        count = min(DAYS_IN_LINE, last + 1 - first)
        cells = bytearray(get_days(store, series, first, count).encode())
        for day in list(under_way) + [today]:
            if first <= day < first + count and is_open(chr(cells[day - first])):
                cells[day - first] = _PASSED_OVER
        wins = bytes(cells).replace(b"?", b"")
        for end in (UNPLAYED, LOST, DOUBTFUL_LOSS):
            wins = wins.replace(end.encode(), b" ")
        if b" " in wins:
            longest = max([longest, run + wins.find(b" ")] + _inner_runs(wins))
            run = len(wins) - wins.rfind(b" ") - 1
        else:
            run += len(wins)
    return run, longest


def _inner_runs(wins: bytes) -> list[int]:
    return [len(run) for run in wins[: wins.rfind(b" ")].split()]


def _key(series: str, line: int) -> str:
    return f"{DAYS_KEY}{series}/{line:02}"
