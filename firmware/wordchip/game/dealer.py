"""Decides which round comes next: a saved one or a new one, by the packs and the settings."""

from wordchip.game.settings import AUTO, Settings
from wordchip.game.slots import Slots
from wordchip.limits import MAX_LENGTH, MAX_PUZZLE, MIN_LENGTH
from wordchip.pack.reader import Pack, PackError
from wordchip.pack.shelf import NoPack, Shelf
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.message import Message, Refusal
from wordchip.rules.puzzles import SEED_BITS, shuffled
from wordchip.rules.round import DAILY, FRIEND, NUMBERED, PRACTICE, RANDOM, Round
from wordchip.saving.progress import Progress
from wordchip.saving.round_record import RoundRecord

if False:
    from collections.abc import Callable


class Dealer:
    def __init__(
        self,
        shelf: Shelf,
        settings: Settings,
        slots: Slots,
        progress: Progress,
        random_bits: "Callable[[int], int]",
        warn: "Callable[[Message], None]",
    ) -> None:
        self._shelf = shelf
        self._settings = settings
        self._slots = slots
        self._progress = progress
        self._random_bits = random_bits
        self._warn = warn
        self._reported: list[str] = []

    def next_pack(self) -> tuple[str, int]:
        """The pack and length that the settings ask for, or the nearest that can be had."""
        name = self._settings.get("pack")
        pack = self._open(name)
        if pack is None:
            name, pack = self._stand_in()
        length = self._settings.number("length")
        if length is None or length not in pack.lengths:
            length = pack.lengths[0]
        return name, length

    def checks_words(self, name: str) -> bool:
        """Whether a new round of that pack takes only words."""
        setting = self._settings.get("check")
        return self._shelf.open(name).checks_words if setting == AUTO else setting == "on"

    def discard(self, error: PackError) -> None:
        """Do without a pack that turned out damaged."""
        name = self._shelf.discard(error.path)
        if name is None:
            raise error
        self._report(name, error)

    def at_start(self, today: int | None) -> Round:
        name = self.next_pack()[0]
        record = self._slots.active()
        if record and record.pack != name:
            # A begun round of another pack comes first, unless this run asks for a pack by name.
            asked_by_name = "pack" in self._settings.for_this_run
            if asked_by_name or not record.under_way:
                record = None
        saved = self.restore(record) or self.restore(self._slots.free(name))
        if saved is None:
            return self._random()
        return saved if saved.begun else self.under_current_rules(saved, today)

    def waiting(self, current: Round) -> RoundRecord | None:
        """The begun free round that was left for `current`."""
        return self._slots.left_waiting(current, self.next_pack()[0])

    def free(self, current: Round) -> Round:
        return self.restore(self.waiting(current)) or self._random(current)

    def numbered(self, kind: str, number: int) -> Round:
        if not 1 <= number <= MAX_PUZZLE:
            raise Refusal("new.number-range", last=MAX_PUZZLE)
        name, length = self.next_pack()
        pack = self._shelf.open(name)
        answer = pack.puzzle(length, number)
        # A board does not checksum the answers, but each one is also in the dictionary.
        if pack.unknown_word(answer.shape, answer.letters):
            raise pack.container.damaged("part.answers")
        return self._new_round(kind, name, length, number, answer)

    def dated(self, day: int, today: int | None) -> Round:
        """The puzzle of `day`. It counts if that is today, and today has not been counted."""
        name, length = self.next_pack()
        counts = day == today and self._progress.stats(name, length).can_count(day)
        assisted = False
        for record in self._slots.of_day(name, length, day):
            saved = self.restore(record)
            if saved and saved.kind == PRACTICE and counts:
                saved = self._promote(saved)
            if saved and saved.begun:
                return saved
            assisted = bool(saved and saved.assisted)
        if day == today and not counts:
            self._warn(Message("daily.already-counted"))
        dealt = self.numbered(DAILY if counts else PRACTICE, day)
        dealt.assisted = assisted
        return dealt

    def for_friend(self, text: str) -> Round:
        name = self.next_pack()[0]
        pack = self._shelf.open(name)
        letters = pack.alphabet.encode(text)
        length = pack.lengths[0] if pack.is_themed else len(letters)
        answer = pack.answers(length).find(letters) if length in pack.lengths else None
        if answer is None:
            if not MIN_LENGTH <= len(letters) <= MAX_LENGTH:
                raise Refusal("new.word-length", low=MIN_LENGTH, high=MAX_LENGTH)
            if self.checks_words(name) and not pack.has_word(text):
                raise Refusal("new.unknown-word")
            answer = Answer(letters, pack.alphabet.decode(letters), BLANK * len(letters))
        return self._new_round(FRIEND, name, length, 0, answer)

    def under_current_rules(self, unbegun: Round, today: int | None) -> Round:
        """The round is dealt again, since its pack or its day may have changed too."""
        name, length = self.next_pack()
        if unbegun.kind == DAILY:
            today = today or unbegun.number
            return self.dated(today, today)
        if unbegun.kind == PRACTICE:
            return self.dated(unbegun.number, today)
        if unbegun.kind == FRIEND and name == unbegun.pack:
            dealt = self._new_round(FRIEND, name, unbegun.length, 0, unbegun.answer)
        elif (name, length) == (unbegun.pack, unbegun.length):
            dealt = self.numbered(unbegun.kind, unbegun.number)
        elif unbegun.kind == NUMBERED and not self.waiting(unbegun):
            return self.numbered(NUMBERED, unbegun.number)  # the same number, of other words
        else:
            return self.free(unbegun)
        dealt.assisted = unbegun.assisted
        return dealt

    def restore(self, record: RoundRecord | None) -> Round | None:
        pack = self._open(record.pack) if record else None
        if record is None or pack is None:
            return None
        round_ = record.restore(pack.alphabet)
        if round_ is None:
            self._slots.forget(record)
            self._warn(Message("pack.changed", name=record.pack))
        else:
            round_.clue_is_free = pack.open_clues
        return round_

    def _promote(self, practice: Round) -> Round | None:
        """A puzzle that was begun early counts when its day comes, unless it was finished."""
        self._slots.forget(practice)
        practice.kind = DAILY
        return None if practice.over else practice

    def _random(self, current: Round | None = None) -> Round:
        """In a pack that is played in order, the puzzle after `current` or the last finished."""
        name, length = self.next_pack()
        pack = self._shelf.open(name)
        count = len(pack.answers(length))
        if pack.in_order:
            last = self._progress.last_finished(name, length)
            if (
                current
                and current.is_in_series
                and (current.pack, current.length) == (name, length)
            ):
                last = current.number
            return self.numbered(RANDOM, last % count + 1)
        seed, position = self._progress.draw_from_deck(name, length, self._random_bits(SEED_BITS))
        return self.numbered(RANDOM, shuffled(position, count, seed) + 1)

    def _new_round(self, kind: str, name: str, length: int, number: int, answer: Answer) -> Round:
        round_ = Round(kind, name, length, number, answer)
        pack = self._shelf.open(name)
        round_.tries = self._settings.number("tries") or pack.tries
        round_.mode = self._settings.get("mode")
        round_.check = self.checks_words(name)
        round_.clue_is_free = pack.open_clues
        return round_

    def _stand_in(self) -> tuple[str, Pack]:
        """The default pack, or else the first by name that opens."""
        default = self._settings.defaults.get("pack")
        for name in sorted(self._shelf.names(), key=lambda name: (name != default, name)):
            if pack := self._open(name):
                return name, pack
        raise NoPack

    def _open(self, name: str) -> Pack | None:
        try:
            return self._shelf.open(name)
        except PackError as error:
            self._report(name, error)
            return None

    def _report(self, name: str, error: PackError) -> None:
        if name not in self._reported:
            self._reported.append(name)
            self._warn(error.message)
