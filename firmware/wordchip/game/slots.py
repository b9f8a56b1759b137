"""Which round is kept where, and which round a new one pushes out.

A slot is a place in the save for one round. Each pack has a slot for free play and, for each
length, one for its daily. All packs share one slot for the dailies of other days.
"""

from wordchip import const
from wordchip.pack.alphabet import Alphabet
from wordchip.rules.round import DAILY, PRACTICE, Round
from wordchip.saving.round_record import RoundRecord, encode_moves, encode_round, with_moves
from wordchip.saving.store import Store

_ACTIVE = const("active")  # names the slot of the round in play
_MOVES = const("moves")  # of that round. Unlike its whole line, they fit the journal.
_SLOT = const("round/")
_FREE = const("round/free/")
_DAILY = const("round/daily/")
_PRACTICE = const("round/practice")


def check_round(key: str, value: str) -> None:
    """Raise ValueError for a round's line that would fail when it is used."""
    if key.startswith(_SLOT):
        RoundRecord(value)


def _slot_of(round_: Round | RoundRecord) -> str:
    if round_.kind == DAILY:
        return f"{_DAILY}{round_.pack}/{round_.length}"
    return _PRACTICE if round_.kind == PRACTICE else _FREE + round_.pack


class Slots:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_play: Round | None = None  # the round whose line the active slot has

    def active(self) -> RoundRecord | None:
        slot = self._store.get(_ACTIVE)
        return self._record(slot) if slot.startswith(_SLOT) else None

    def free(self, pack: str) -> RoundRecord | None:
        """The pack's free round, if it is under way."""
        record = self._record(_FREE + pack)
        return record if record and record.under_way else None

    def left_waiting(self, current: Round, pack: str) -> RoundRecord | None:
        """The pack's free round, if it is under way and was left for `current`."""
        is_current = not current.dated and current.pack == pack
        return None if is_current else self.free(pack)

    def daily(self, pack: str, length: int) -> RoundRecord | None:
        """The daily that counts, of whichever day."""
        return self._record(f"{_DAILY}{pack}/{length}")

    def of_day(self, pack: str, length: int, day: int) -> list[RoundRecord]:
        """That day's puzzle where it is kept: as the daily first, then as practice."""
        kept = (self.daily(pack, length), self._record(_PRACTICE))
        return [r for r in kept if r and (r.pack, r.length, r.number) == (pack, length, day)]

    def is_abandoned(self, current: Round, following: Round) -> bool:
        """A free round waits while a daily is played, but not for another free round."""
        return current.under_way and not (current.dated or following.dated)

    def pushed_out_by(self, round_: Round) -> RoundRecord | None:
        """The round under way that is lost when `round_` takes its slot."""
        record = self._record(_slot_of(round_))
        if not (record and record.under_way):
            return None
        if round_.dated:  # a later day's round is left from a wrong date, which is no loss
            return record if record.number < round_.number else None
        return None if round_.begun else record

    def keep(self, round_: Round, alphabet: Alphabet, last_day: int) -> None:
        """Make `round_` the active one, as it now stands."""
        if round_ is self._in_play:
            self._store.put(_MOVES, encode_moves(round_, alphabet))
            return
        slot, former = _slot_of(round_), self._store.get(_ACTIVE)
        line = encode_round(round_, alphabet)
        if slot != former and self._store.get(_MOVES):
            self._store.put(former, self._line(former))
        if slot != former or line != self._line(slot):
            self._store.put(_MOVES, "")
            self._store.put(slot, line)
            self._store.put(_ACTIVE, slot)
            self._store.empty_journal()  # for this round's moves
        if slot != former:
            self._forget_spent_rounds(slot, last_day)
        self._in_play = round_

    def forget(self, round_: Round | RoundRecord) -> None:
        slot = _slot_of(round_)
        self._store.put(slot, "")
        if slot == self._store.get(_ACTIVE):
            self._store.put(_MOVES, "")
            self._in_play = None

    def _line(self, slot: str) -> str:
        line = self._store.get(slot)
        moves = self._store.get(_MOVES) if line and slot == self._store.get(_ACTIVE) else ""
        return with_moves(line, moves) if moves else line

    def _record(self, slot: str) -> RoundRecord | None:
        try:
            return RoundRecord(self._line(slot))
        except ValueError:  # the slot is empty, or `moves` does not go with its round
            return None

    def _forget_spent_rounds(self, active: str, last_day: int) -> None:
        """Keep the save small: only begun rounds and the latest day's results are needed."""
        for slot in self._store.keys(_SLOT):
            if slot != active:
                record = RoundRecord(self._store.get(slot))
                is_latest_daily = record.kind == DAILY and record.number >= last_day
                if not (record.under_way or is_latest_daily):
                    self._store.put(slot, "")
