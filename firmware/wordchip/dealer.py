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
        for name in [self._settings.get("pack")] + self._shelf.names():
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
        pack = self._fresh(name)
        answers = pack.answers(length)
        answer = answers.get(answer_index(number, len(answers)))
        # A board does not checksum the answers, but each one is also in the dictionary.
        if unknown_word(pack, answer.shape, answer.letters):
            raise pack.container.damaged("answers")
        return self._with_rules(Round(kind, name, length, number, answer))

    def dated(self, day: int, today: int | None) -> Round:
        name, length = self.next_pack()
        for kind in (DAILY, PRACTICE):
            record = self._progress.record(slot_for(kind, name, length))
            if record and (record.pack, record.length, record.number) == (name, length, day):
                saved = self.restore(record)
                if saved and saved.begun:
                    return saved
        counts = day == today and self._progress.stats(name, length).can_count(day)
        return self.numbered(DAILY if counts else PRACTICE, day)

    def for_friend(self, text: str) -> Round:
        name = self.next_pack()[0]
        pack = self._fresh(name)
        letters = pack.alphabet.encode(text)
        length = pack.lengths[0] if pack.is_themed else len(letters)
        answer = pack.answers(length).find(letters) if length in pack.lengths else None
        if answer is None:
            if not MIN_LENGTH <= len(letters) <= MAX_LENGTH:
                raise Refusal(f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters of this alphabet.")
            if self._settings.is_on("check") and not pack.has_word(text):
                raise Refusal("That word is not in the word list. To use it, turn check off.")
            answer = Answer(letters, pack.alphabet.decode(letters), BLANK * len(letters))
        return self._with_rules(Round(FRIEND, name, length, 0, answer))

    def under_current_rules(self, unbegun: Round, today: int | None) -> Round:
        name, length = self.next_pack()
        if name == unbegun.pack and (length == unbegun.length or unbegun.kind == FRIEND):
            return self._with_rules(unbegun)
        if unbegun.dated:
            return self.dated(unbegun.number, today)
        if unbegun.kind == NUMBERED and not self.waiting(unbegun):
            return self.numbered(NUMBERED, unbegun.number)
        return self.free(unbegun)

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

    def _fresh(self, name: str) -> Pack:
        """A pack to deal from. The last round's index goes first, to leave room for the next."""
        self._shelf.drop_indexes()
        return self._shelf.open(name)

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
