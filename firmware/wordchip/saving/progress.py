"""The save's counters: statistics, how far random play has come, and the last known date."""

from wordchip import const
from wordchip.rules.dates import MINUTES_IN_DAY
from wordchip.rules.round import Round
from wordchip.rules.stats import Stats
from wordchip.saving.store import Store

_LAST_DAY = const("day")
_LAST_MINUTE = const("minute")
_PUT_OFF = const("later")
_NOON = const(12 * 60)


def _numbers(value: str) -> list[int]:
    numbers = [int(field) for field in value.split()]
    if numbers and min(numbers) < 0:
        raise ValueError("negative count")
    return numbers


def check_counters(key: str, value: str) -> None:
    """Raise ValueError for a line of counters that would fail when it is used."""
    if key.startswith("stats/"):
        Stats(_numbers(value))
    elif key.startswith("deck/"):
        _seed, _dealt = _numbers(value)
    elif key in (_LAST_DAY, _LAST_MINUTE, _PUT_OFF, "writes"):
        (_number,) = _numbers(value)


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def stats(self, pack: str, length: int) -> Stats:
        return Stats(_numbers(self._store.get(f"stats/{pack}/{length}")))

    def count(self, finished: Round) -> None:
        stats = self.stats(finished.pack, finished.length)
        stats.record(finished)
        self._put_numbers(f"stats/{finished.pack}/{finished.length}", stats.numbers())

    def draw_from_deck(self, pack: str, length: int, fresh_seed: int) -> tuple[int, int]:
        """The seed of this player's own shuffle, and the next position in it."""
        key = f"deck/{pack}/{length}"
        seed, dealt = _numbers(self._store.get(key)) or (fresh_seed, 0)
        self._put_numbers(key, [seed, dealt + 1])
        return seed, dealt

    def last_finished(self, pack: str, length: int) -> int:
        """In a pack that is played in order, the puzzle that was finished last, or 0."""
        _, number = _numbers(self._store.get(f"deck/{pack}/{length}")) or (0, 0)
        return number

    def note_finished(self, round_: Round) -> None:
        self._put_numbers(f"deck/{round_.pack}/{round_.length}", [0, round_.number])

    @property
    def last_day(self) -> int:
        """The latest date that the game was told, or 0. It is never taken for today."""
        return int(self._store.get(_LAST_DAY) or 0)

    @property
    def last_minute(self) -> int:
        return int(self._store.get(_LAST_MINUTE) or _NOON) % MINUTES_IN_DAY

    def note_time(self, day: int, minute: int) -> None:
        self._put_numbers(_LAST_DAY, [day])
        self._put_numbers(_LAST_MINUTE, [minute])

    @property
    def put_off_day(self) -> int:
        """The day whose puzzle the player did not want to be told of again, or 0."""
        return int(self._store.get(_PUT_OFF) or 0)

    def put_off(self, day: int) -> None:
        self._put_numbers(_PUT_OFF, [day])

    def _put_numbers(self, key: str, numbers: list[int]) -> None:
        self._store.put(key, " ".join(map(str, numbers)))
