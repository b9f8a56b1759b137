"""How each day's daily ended, as one character for a day. Streaks are worked out from these."""

from wordchip import const
from wordchip.rules.dates import whole_number

if False:
    from collections.abc import Sequence

    from wordchip.saving.store import Store

# Any other character is a win, and says in how many tries.
UNPLAYED = "-"
LOST = "x"
WON_IN_UNKNOWN = "w"
_DAYS_IN_LINE = const(300)
_SURE_LOSSES = const("lost")
_PASSED_OVER = const(0x3F)


def is_win(cell: str) -> bool:
    return cell not in (UNPLAYED, LOST)


def is_open(store: "Store", series: str, day: int) -> bool:
    """Whether today's or tomorrow's daily can still count.

    A loss closes its day only until the clock is set to an earlier one, since the clock may then
    have been wrong. So the latest losses are listed, and `forget_losses_after` strikes them off.
    """
    cell = get_days(store, series, day, 1)
    if cell == LOST:
        return f" {day} {series}\t" not in store.get(_SURE_LOSSES) + "\t"
    return cell == UNPLAYED


def put_result(store: "Store", series: str, day: int, result: str, today: int) -> None:
    put_days(store, series, day, result)
    if result == LOST and day <= today + 1:  # a later one was begun under a wrong clock
        _keep_losses(store, today - 2, today, [f"{min(day, today)} {day} {series}"])


def forget_losses_after(store: "Store", today: int) -> None:
    _keep_losses(store, 0, today, [])


def get_days(store: "Store", series: str, first: int, count: int) -> str:
    cells = ""
    while len(cells) < count:
        line, at = divmod(first + len(cells), _DAYS_IN_LINE)
        wanted = min(count - len(cells), _DAYS_IN_LINE - at)
        found = store.get(_key(series, line))[at : at + wanted]
        cells += found + UNPLAYED * (wanted - len(found))
    return cells


def put_days(store: "Store", series: str, first: int, cells: str) -> None:
    while cells:
        line, at = divmod(first, _DAYS_IN_LINE)
        part, cells = cells[: _DAYS_IN_LINE - at], cells[_DAYS_IN_LINE - at :]
        known = store.get(_key(series, line))
        known += UNPLAYED * (at - len(known))
        store.put(_key(series, line), known[:at] + part + known[at + len(part) :])
        first += len(part)


def has_any_day(store: "Store", series: str, until: int) -> bool:
    return any(store.get(_key(series, line)) for line in range(until // _DAYS_IN_LINE, -1, -1))


def streaks(store: "Store", series: str, today: int, under_way: "Sequence[int]") -> tuple[int, int]:
    """The streak that is alive today, and the longest of those before it.

    Today does not end a streak while it is unplayed, nor does a day in `under_way`. Tomorrow
    counts once it is won, since the player may be back from a time zone where it had begun.
    """
    last = today + 1 if is_win(get_days(store, series, today + 1, 1)) else today
    passed_over = list(under_way) + ([today] if is_open(store, series, today) else [])
    run = longest = 0
    for first in range(0, last + 1, _DAYS_IN_LINE):
        count = min(_DAYS_IN_LINE, last + 1 - first)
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


def _keep_losses(store: "Store", first: int, last: int, losses: list[str]) -> None:
    """Each starts with the earliest day that the clock may show without putting it in doubt."""
    listed = store.get(_SURE_LOSSES)
    for loss in listed.split("\t"):
        if first <= (whole_number(loss.partition(" ")[0]) or -1) <= last:
            losses.append(loss)
    if "\t".join(losses) != listed:
        store.put(_SURE_LOSSES, "\t".join(losses))


def _inner_runs(wins: bytes) -> list[int]:
    return [len(run) for run in wins[: wins.rfind(b" ")].split()]


def _key(series: str, line: int) -> str:
    return f"days/{series}/{line:02}"
