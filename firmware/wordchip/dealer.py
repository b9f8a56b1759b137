"""Decides which round comes next: a saved one or a new one, by the packs and the settings."""

from wordchip.limits import MAX_LENGTH, MAX_PUZZLE, MIN_LENGTH
from wordchip.pack.reader import Pack, PackError
from wordchip.pack.shelf import Shelf
from wordchip.rules.answer import BLANK, Answer, word_spans
from wordchip.rules.puzzles import SEED_BITS, answer_index, shuffled
from wordchip.rules.refusal import Refusal
from wordchip.rules.round import DAILY, FRIEND, NUMBERED, PRACTICE, RANDOM, Round
from wordchip.saving.progress import Progress, slot_for, slot_of
from wordchip.saving.round_record import RoundRecord
from wordchip.settings import Settings

if False:
    from collections.abc import Callable


class NoPack(Exception):
    """There is nothing to play."""


def unknown_word(pack: Pack, shape: str, guess: bytes) -> bytes:
    """The first word of a guess that the pack does not have, or nothing."""
    for start, end in word_spans(shape):
        word = guess[start:end]
        if len(word) in pack.word_lengths and word not in pack.words(len(word)):
            return word
    return b""


class Dealer:
    def __init__(
        self,
        shelf: Shelf,
        settings: Settings,
        progress: Progress,
        random_bits: "Callable[[int], int]",
        warn: "Callable[[str], None]",
    ) -> None:
        self._shelf = shelf
        self._settings = settings
        self._progress = progress
        self._random_bits = random_bits
        self._warn = warn
        self._reported: list[str] = []

    def next_pack(self) -> tuple[str, int]:
        """The pack and length that the settings ask for, or the nearest that can be had."""
        wanted_length = self._settings.number("length")
        default = self._settings.defaults.get("pack")
        others = sorted(self._shelf.names(), key=lambda name: (name != default, name))
        for name in [self._settings.get("pack")] + others:
            pack = self._open(name)
            if pack is not None:
                fits = wanted_length is not None and wanted_length in pack.lengths
                return name, (fits and wanted_length) or pack.lengths[0]
        raise NoPack("There is no word pack to play. `wordchip flash` installs them.")

    def discard(self, error: PackError) -> None:
        """Do without a pack that turned out damaged."""
        name = self._shelf.discard(error.path)
        if name is None:
            raise error
        self._report(name, error)

    def at_start(self, today: int | None) -> Round:
        name = self.next_pack()[0]
        record = self._progress.active_record()
        # A begun round of another pack comes first, unless this run asks for a pack by name.
        asked = "pack" in self._settings.for_this_run
        if record and record.pack != name and (asked or not record.under_way):
            record = None
        saved = self.restore(record) or self.restore(self._progress.free_record(name))
        if saved is None:
            return self._random()
        return saved if saved.begun else self.under_current_rules(saved, today)

    def waiting(self, current: Round) -> RoundRecord | None:
        """The begun free round that was left for `current`."""
        name = self.next_pack()[0]
        in_play = not current.dated and current.pack == name
        return None if in_play else self._progress.free_record(name)

    def free(self, current: Round) -> Round:
        return self.restore(self.waiting(current)) or self._random()

    def numbered(self, kind: str, number: int) -> Round:
        if not 1 <= number <= MAX_PUZZLE:
            raise Refusal(f"Puzzle numbers go from 1 to {MAX_PUZZLE}.")
        name, length = self.next_pack()
        pack = self._shelf.open(name)
        answers = pack.answers(length)
        answer = answers.get(answer_index(number, len(answers)))
        # A board does not checksum the answers, but each one is also in the dictionary.
        if unknown_word(pack, answer.shape, answer.letters):
            raise pack.container.damaged("answers")
        pack.drop_index()  # until the first guess, when no command is in the heap
        return self._with_rules(Round(kind, name, length, number, answer))

    def dated(self, day: int, today: int | None) -> Round:
        name, length = self.next_pack()
        counts = day == today and self._progress.stats(name, length).can_count(day)
        assisted = False
        for kind in (DAILY, PRACTICE):
            record = self._progress.record(slot_for(kind, name, length))
            if record and (record.pack, record.length, record.number) == (name, length, day):
                saved = self.restore(record)
                if saved and kind == PRACTICE and counts:  # its day has come
                    self._progress.forget(slot_of(saved))
                    saved.kind = DAILY
                    saved = None if saved.over else saved
                if saved and saved.begun:
                    return saved
                assisted = bool(saved and saved.assisted)
        if day == today and not counts:
            self._warn("This day or a later one has been counted, so this is practice.")
        dealt = self.numbered(DAILY if counts else PRACTICE, day)
        dealt.assisted = assisted
        return dealt

    def has_unfinished_daily(self, today: int) -> bool:
        """Whether today's puzzle would push out an earlier day's."""
        record = self._progress.record(slot_for(DAILY, *self.next_pack()))
        return bool(record and record.under_way and record.number < today)

    def for_friend(self, text: str) -> Round:
        name = self.next_pack()[0]
        pack = self._shelf.open(name)
        letters = pack.alphabet.encode(text)
        length = pack.lengths[0] if pack.is_themed else len(letters)
        answer = pack.answers(length).find(letters) if length in pack.lengths else None
        if answer is None:
            if not MIN_LENGTH <= len(letters) <= MAX_LENGTH:
                raise Refusal(f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters of this alphabet.")
            if self._settings.is_on("check") and not pack.has_word(text):
                raise Refusal("That word is not in the word list. /set check off allows it.")
            answer = Answer(letters, pack.alphabet.decode(letters), BLANK * len(letters))
        return self._with_rules(Round(FRIEND, name, length, 0, answer))

    def under_current_rules(self, unbegun: Round, today: int | None) -> Round:
        """The round is dealt again, since its pack or its day may have changed too."""
        name, length = self.next_pack()
        if unbegun.kind == FRIEND and name == unbegun.pack:
            return self._with_rules(unbegun)
        if unbegun.kind == DAILY:
            today = today or unbegun.number
            return self.dated(today, today)
        if unbegun.kind == PRACTICE:
            return self.dated(unbegun.number, today)
        same = (name, length) == (unbegun.pack, unbegun.length)
        if not (same or (unbegun.kind == NUMBERED and not self.waiting(unbegun))):
            return self.free(unbegun)
        dealt = self.numbered(unbegun.kind, unbegun.number)
        dealt.assisted = same and unbegun.assisted
        return dealt

    def restore(self, record: RoundRecord | None) -> Round | None:
        pack = self._open(record.pack) if record else None
        if record is None or pack is None:
            return None
        round_ = record.restore(pack.alphabet)
        if round_ is None:
            self._progress.forget(slot_of(record))
            self._warn(f"The pack {record.pack} has changed too much for its saved round.")
        return round_

    def _random(self) -> Round:
        name, length = self.next_pack()
        count = len(self._shelf.open(name).answers(length))
        seed, position = self._progress.draw_from_deck(name, length, self._random_bits(SEED_BITS))
        return self.numbered(RANDOM, shuffled(position, count, seed) + 1)

    def _with_rules(self, round_: Round) -> Round:
        round_.tries = self._settings.number("tries") or self._shelf.open(round_.pack).tries
        round_.mode = self._settings.get("mode")
        round_.check = self._settings.is_on("check")
        return round_

    def _open(self, name: str) -> Pack | None:
        try:
            return self._shelf.open(name)
        except PackError as error:
            self._report(name, error)
            return None

    def _report(self, name: str, error: PackError) -> None:
        if name not in self._reported:
            self._reported.append(name)
            self._warn(str(error))
