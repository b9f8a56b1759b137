"""A slot for every round. Links and tabs open many, and none should cost the player another."""

from wordchip.game.slots import Slots
from wordchip.saving.round_record import RoundRecord, encode_round

from wordchip.pack.alphabet import Alphabet
from wordchip.rules.round import DAILY, FRIEND, PRACTICE, Round
from wordchip_page.friend_code import code_of

_SLOT = "round/"
_RESULTS_KEPT = 20


def is_dated(record: RoundRecord) -> bool:
    return record.kind in (DAILY, PRACTICE)


def _slot_of(record: RoundRecord) -> str:
    if record.kind == FRIEND:
        return f"{_SLOT}word/{record.pack}/{code_of(record.tiles)}"
    series = "day" if is_dated(record) else "puzzle"
    return f"{_SLOT}{series}/{record.pack}/{record.length}/{record.number}"


class RoomySlots(Slots):
    """No round is active here, since each tab knows its own from its address."""

    def records(self) -> list[RoundRecord]:
        """The newest first."""
        return [RoundRecord(self._store.get(slot)) for slot in self._store.keys(_SLOT)]

    def like(self, dealt: Round, alphabet: Alphabet) -> RoundRecord | None:
        """The same puzzle, as it was left."""
        return self._record(_slot_of(RoundRecord(encode_round(dealt, alphabet))))

    def adopt(self) -> None:
        """Move the rounds of a save from `wordchip play` into slots of their own."""
        if self._store.get("active"):
            for slot in list(self._store.keys(_SLOT)):
                line = self._line(slot) if self._record(slot) else ""
                self._store.put(slot, "")
                if line:
                    self._store.put(_slot_of(RoundRecord(line)), line)
            self._store.put("active", "")
            self._store.put("moves", "")

    def daily(self, pack: str, length: int) -> RoundRecord | None:
        """The latest."""
        dailies = self._dailies(pack, length)
        return max(dailies, key=lambda record: record.number) if dailies else None

    def of_day(self, pack: str, length: int, day: int) -> list[RoundRecord]:
        record = self._record(f"{_SLOT}day/{pack}/{length}/{day}")
        return [record] if record else []

    def left_waiting(self, current: Round, pack: str) -> RoundRecord | None:
        return None

    def keep(self, round_: Round, alphabet: Alphabet, last_day: int) -> None:
        slot = self._put(round_, alphabet)
        if round_.kind == DAILY and round_.begun:
            self._stop_counting_others(round_, alphabet)
        if round_ is not self._in_play:
            self._forget_spent_rounds(slot, last_day)
        self._in_play = round_

    def forget(self, round_: Round | RoundRecord) -> None:
        """A Round needs no forgetting: the one that follows it in its slot replaces it."""
        if isinstance(round_, RoundRecord):
            self._store.put(_slot_of(round_), "")

    def _put(self, round_: Round, alphabet: Alphabet) -> str:
        line = encode_round(round_, alphabet)
        slot = _slot_of(RoundRecord(line))
        self._store.put(slot, line if round_.begun or round_.assisted else "")
        return slot

    def _dailies(self, pack: str, length: int) -> list[RoundRecord]:
        slots = self._store.keys(f"{_SLOT}day/{pack}/{length}/")
        records = [RoundRecord(self._store.get(slot)) for slot in slots]
        return [record for record in records if record.kind == DAILY]

    def _stop_counting_others(self, daily: Round, alphabet: Alphabet) -> None:
        """Dailies count in order, so one that was left unfinished goes on as practice."""
        for record in self._dailies(daily.pack, daily.length):
            is_left = record.under_way and record.number != daily.number
            if is_left and (left := record.restore(alphabet)):
                left.kind = PRACTICE
                self._put(left, alphabet)

    def _forget_spent_rounds(self, active: str, last_day: int) -> None:
        spent = [
            record
            for record in self.records()
            if not (record.under_way or (record.kind == DAILY and record.number >= last_day))
        ]
        for record in spent[_RESULTS_KEPT:]:
            if _slot_of(record) != active:
                self.forget(record)
