"""The one place where state changes. A command applies the rules, saves, and then tells."""

from wordchip import const
from wordchip.dealer import Dealer, unknown_word
from wordchip.overlays import make_room
from wordchip.pack.reader import Pack, PackError
from wordchip.pack.shelf import Shelf
from wordchip.rules.refusal import Refusal
from wordchip.rules.round import NUMBERED, Round
from wordchip.rules.stats import Stats
from wordchip.saving.progress import Progress, check_line, slot_of
from wordchip.saving.store import Store
from wordchip.settings import AUTO, RULES, Settings

if False:
    from collections.abc import Callable, Generator

    from wordchip.clock import Clock
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice

# Events. A listener gets one of these and a detail: a notice's text, or a setting's name.
ROUND_SHOWN = "round"  # another round, new or resumed, or the same one under other rules
ROW_PLAYED = "row"
ROUND_ENDED = "end"
SETTING_CHANGED = "setting"
NOTICE = "notice"

_OVER = const("This round is over. Start a new one.")


class DateUnknown(Refusal):
    """The front end should ask for today's date."""


class Game:
    """Commands raise Refusal when they change nothing, and PackError when a pack is damaged."""

    round: Round  # set by `resume`
    pack: Pack  # of `round`

    def __init__(
        self,
        shelf: Shelf,
        save_path: str,
        clock: "Clock",
        random_bits: "Callable[[int], int]",
        defaults: dict[str, str],
    ) -> None:
        self.shelf = shelf
        self.clock = clock
        self.listeners: list[Callable[[str, str], None]] = []
        self._notices: list[str] = []
        self._store = Store(save_path, self._notices.append)
        self._store.load(check_line)
        self.settings = Settings(self._store, defaults)
        self.progress = Progress(self._store)
        self.dealer = Dealer(shelf, self.settings, self.progress, random_bits, self._notices.append)

    def resume(self) -> None:
        """Take up the saved round, or deal one. Nobody is told before `show` or a command."""
        while True:
            try:
                self._take(self.dealer.at_start(self.clock.today()))
                return
            except PackError as error:
                self.dealer.discard(error)

    def show(self) -> None:
        self._save_and_tell(ROUND_SHOWN)

    def guess(self, guess: bytes) -> None:
        """Play a guess. After a finished round it starts the next, if `next_is_alike`."""
        if len(guess) != len(self.round.answer.letters):
            raise Refusal(f"A guess has {len(self.round.answer.letters)} letters.")
        if self.round.over:
            if not self.next_is_alike():
                raise Refusal(_OVER)
            if self.settings.is_on("check"):
                self._check_words(guess)
            self.new_round()
        elif self.round.check and guess != self.round.answer.letters:
            self._check_words(guess)
        objection = self.round.clues.objection(guess, self.round.mode, self.pack.alphabet.letters)
        if objection:
            raise Refusal(objection + ".")
        self.round.add_guess(guess)
        self._played(ROW_PLAYED)

    def hint(self) -> None:
        self._open_round().add_hint(self.round.next_hint())
        self._played(ROW_PLAYED)

    def give_up(self) -> None:
        self._open_round().given_up = True
        self._played()

    def new_round(self, number: int | None = None) -> None:
        """Puzzle `number`. Without one: the free round that was left waiting, or a random one."""
        if number is None:
            self._start(self.dealer.free(self.round))
        else:
            self._start(self.dealer.numbered(NUMBERED, number))

    def new_round_for_friend(self, word: str) -> None:
        self._start(self.dealer.for_friend(word))

    def daily(self, day: int | None = None) -> None:
        """A day's puzzle: new, resumed, or with its result. Only today's is counted."""
        today = self.clock.today()
        day = day or today
        if day is None:
            raise DateUnknown("The board does not know today's date.")
        if today is None and day >= self.progress.last_day:  # an earlier one cannot be today
            self.clock.set(day, 0)
            today = day
        if today:
            self.progress.note_day(today)
        self._start(self.dealer.dated(day, today))

    def set_date(self, day: int, minute: int) -> None:
        self.clock.set(day, minute)
        self.progress.note_day(day)
        self._save_and_tell()

    def change(self, name: str, value: str) -> bool:
        """Change a setting. False means that it waits for the next round."""
        self.check_setting(name, value)
        self.settings.put(name, value)
        if name in RULES and not self.round.begun:
            self._take(self.dealer.under_current_rules(self.round, self.clock.today()))
            self._save_and_tell(ROUND_SHOWN)
            return True
        self._save_and_tell(SETTING_CHANGED, detail=name)
        return name not in RULES

    def check_setting(self, name: str, value: str) -> None:
        """Refuse a value that the installed packs cannot serve."""
        if name == "pack":
            if value not in self.shelf.names():
                raise Refusal(f"There is no pack {value}, only: {', '.join(self.shelf.names())}.")
            try:
                self.shelf.open(value)
            except PackError as error:
                raise Refusal(str(error))
        elif name == "length" and value != AUTO:
            pack_name = self.dealer.next_pack()[0]
            pack = self.shelf.open(pack_name)
            lengths = [str(length) for length in sorted(pack.lengths)]
            if pack.is_themed:
                raise Refusal(f"In {pack_name}, each answer has its own length.")
            if value not in lengths:
                raise Refusal(f"{pack_name} has words of length {', '.join(lengths)} only.")

    def suggest(self) -> "Generator[int, None, Advice]":
        """Works in slices, each yielding a percentage. The solver never gets the answer."""
        round_ = self._open_round()
        make_room()
        from wordchip.solver.position import position_in
        from wordchip.solver.suggest import suggest

        advice = yield from suggest(position_in(self.pack, round_, len(round_.rows)))
        round_.assisted = round_.assisted or bool(advice.guess)
        self._save_and_tell()
        return advice

    def review(self) -> "Generator[int, None, list[Step]]":
        if not self.round.over:
            raise Refusal("The review comes when the round is over.")
        make_room()
        from wordchip.solver.review import review

        return review(self.pack, self.round)

    def stats(self) -> Stats:
        return self.progress.stats(self.round.pack, self.round.length)

    def next_is_alike(self) -> bool:
        """Whether a guess at this round would also suit the next one."""
        same = self.dealer.next_pack() == (self.round.pack, self.round.length)
        return same and not self.pack.is_themed and not self.dealer.waiting(self.round)

    def tell_notices(self) -> None:
        while self._notices:
            text = self._notices.pop(0)
            for listener in self.listeners:
                listener(NOTICE, text)

    def _open_round(self) -> Round:
        if self.round.over:
            raise Refusal(_OVER)
        return self.round

    def _check_words(self, guess: bytes) -> None:
        word = unknown_word(self.pack, self.round.answer.shape, guess)
        if word:
            raise Refusal(f"{self.pack.alphabet.decode(word)} is not in the word list.")

    def _start(self, round_: Round) -> None:
        if self.round.under_way and not (self.round.dated or round_.dated):
            self._drop(self.round)
        self._take(round_)
        self._save_and_tell(ROUND_SHOWN)

    def _take(self, round_: Round) -> None:
        """Put a round in play. If it is new, it displaces whatever its slot held."""
        record = self.progress.record(slot_of(round_))
        if record and record.under_way:
            # A later day's round is left from a wrong date, which is no loss.
            displaces = record.number < round_.number if round_.dated else not round_.begun
            displaced = self.dealer.restore(record) if displaces else None
            if displaced:
                self._drop(displaced)
        self.round = round_
        self.pack = self.shelf.open(round_.pack)

    def _drop(self, begun: Round) -> None:
        self.progress.forget(slot_of(begun))
        if begun.counted:
            self.progress.count(begun)
            self._notices.append(f"The dropped round ({begun.answer.spelling}) counts as a loss.")

    def _played(self, *events: str) -> None:
        if self.round.over:
            events += (ROUND_ENDED,)
            if self.round.counted:
                self.progress.count(self.round)
        self._save_and_tell(*events)

    def _save_and_tell(self, *events: str, detail: str = "") -> None:
        self.shelf.close_all_but(self.round.pack)
        self.progress.keep_active(self.round, self.pack.alphabet)
        self._store.commit()
        self.tell_notices()
        for event in events:
            for listener in self.listeners:
                listener(event, detail)
