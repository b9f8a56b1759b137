"""What the lines of a save mean: rounds, statistics, and how far random play has come."""

from wordchip import const
from wordchip.pack.alphabet import Alphabet
from wordchip.rules.round import DAILY, PRACTICE, RANDOM, Round
from wordchip.rules.stats import Stats
from wordchip.saving.round_record import RoundRecord, encode_round
from wordchip.saving.store import Store

_ACTIVE = const("active")
_LAST_DAY = const("day")


def slot_for(kind: str, pack: str, length: int = 0) -> str:
    """Rounds in different slots are kept side by side."""
    if kind == DAILY:
        return f"round/daily/{pack}/{length}"
    return "round/practice" if kind == PRACTICE else f"round/free/{pack}"


def slot_of(round_: Round | RoundRecord) -> str:
    return slot_for(round_.kind, round_.pack, round_.length)


def _numbers(value: str) -> list[int]:
    numbers = [int(field) for field in value.split()]
    if numbers and min(numbers) < 0:
        raise ValueError("negative count")
    return numbers


def check_line(key: str, value: str) -> None:
    """Raise ValueError for a line that would fail when it is used. Unknown keys pass."""
    kind = key.split("/")[0]
    if kind == "round":
        RoundRecord(value)
    elif kind == "stats":
        Stats(_numbers(value))
    elif kind == "deck":
        _seed, _dealt = _numbers(value)
    elif kind == _LAST_DAY:
        (_day,) = _numbers(value)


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

    def record(self, slot: str) -> RoundRecord | None:
        line = self._store.get(slot)
        return RoundRecord(line) if line and slot.startswith("round/") else None

    def active_record(self) -> RoundRecord | None:
        return self.record(self._store.get(_ACTIVE))

    def free_record(self, pack: str) -> RoundRecord | None:
        """The free round that waits in `pack`, if one is under way."""
        record = self.record(slot_for(RANDOM, pack))
        return record if record and record.under_way else None

    def forget(self, slot: str) -> None:
        self._store.put(slot, "")

    def keep_active(self, round_: Round, alphabet: Alphabet) -> None:
        slot = slot_of(round_)
        self._store.put(slot, encode_round(round_, alphabet))
        if slot != self._store.get(_ACTIVE):
            self._store.put(_ACTIVE, slot)
            self._forget_rounds_but(slot)

    @property
    def last_day(self) -> int:
        """The latest date that the game was told: only ever a starting point for a picker."""
        return int(self._store.get(_LAST_DAY) or 0)

    def note_day(self, day: int) -> None:
        self._put_numbers(_LAST_DAY, [day])

    def _forget_rounds_but(self, active: str) -> None:
        """Keep the save small: only begun rounds and the latest day's results are needed."""
        for slot in self._store.keys("round/"):
            record = RoundRecord(self._store.get(slot))
            todays = slot.startswith("round/daily/") and record.number >= self.last_day
            if not (slot == active or record.under_way or todays):
                self.forget(slot)

    def _put_numbers(self, key: str, numbers: list[int]) -> None:
        self._store.put(key, " ".join(map(str, numbers)))
