"""How each day's daily ended, as one character for a day."""

from wordchip import const
from wordchip.rules.dates import whole_number

if False:
    from wordchip.saving.store import Store

# Any other character is a win, and says in how many tries.
UNPLAYED = "-"
LOST = "x"
WON_IN_UNKNOWN = "w"
DAYS_IN_LINE = 300
_SURE_LOSSES = const("lost")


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


def _keep_losses(store: "Store", first: int, last: int, losses: list[str]) -> None:
    """Each entry starts with a day. If the clock is set before that day, the entry is dropped."""
    listed = store.get(_SURE_LOSSES)
    for loss in listed.split("\t"):
        if first <= (whole_number(loss.partition(" ")[0]) or -1) <= last:
            losses.append(loss)
    if "\t".join(losses) != listed:
        store.put(_SURE_LOSSES, "\t".join(losses))


def _key(series: str, line: int) -> str:
    return f"days/{series}/{line:02}"
