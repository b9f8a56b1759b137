"""The one place where state changes. A command applies the rules, saves, and then tells."""

from wordchip.game.dealer import Dealer
from wordchip.game.settings import AUTO, RULES, Settings
from wordchip.game.slots import Slots, check_round
from wordchip.loader import load, on_demand
from wordchip.pack.reader import Pack, PackError
from wordchip.pack.shelf import Shelf
from wordchip.rules.dates import MINUTES_IN_DAY
from wordchip.rules.message import Message, Refusal
from wordchip.rules.round import DAILY, NUMBERED, Round
from wordchip.rules.stats import Stats
from wordchip.saving.progress import Progress, check_counters
from wordchip.saving.store import Store

if False:
    from collections.abc import Callable, Generator, Iterator

    from wordchip.clock import Clock
    from wordchip.pack.emoji import ShownEmoji
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice


class Listener:
    """What a front end hears, always after the change has been saved."""

    def round_shown(self) -> None:
        """Another round is in play, new or resumed, or the same one under other rules."""

    def row_played(self) -> None:
        """A guess or a hint has used a try."""

    def round_ended(self) -> None:
        """It follows `row_played`, unless the player gave up."""

    def setting_changed(self, name: str) -> None:
        """A setting has changed that left the round as it was."""

    def daily_came(self) -> None:
        """There is a daily puzzle that the player has not begun: at a start, or at midnight."""

    def notice(self, message: Message) -> None:
        """Something has happened that the player did not ask for."""


class DateUnknown(Refusal):
    """The front end should ask for today's date."""


def _check_line(key: str, value: str) -> None:
    check_round(key, value)
    check_counters(key, value)


class Game:
    """Commands raise Refusal when they change nothing, and PackError when a pack is damaged."""

    round: Round  # set by `resume`
    pack: Pack  # of `round`

    def __init__(
        self,
        shelf: Shelf,
        store: Store,
        clock: "Clock",
        random_bits: "Callable[[int], int]",
        defaults: dict[str, str],
        for_this_run: dict[str, str] | None = None,
        languages: "Callable[[], list[str]]" = list,
    ) -> None:
        """`defaults` and `for_this_run` are settings below and above the saved ones.

        `languages` gives the codes that the setting `language` may take, besides `auto`.
        """
        self.clock = clock
        self.listeners: list[Listener] = []
        self._languages = languages
        self._announced_day: int | None = None
        self._shelf = shelf
        self._store = store
        self._random_bits = random_bits
        self.notices = store.notices
        self._guess_follows = False
        self._progress = Progress(store)
        self._load(defaults, for_this_run or {})

    # Starting and stopping

    def resume(self) -> None:
        """Take up the saved round, or deal one. Nobody is told before `show` or a command."""
        while True:
            try:
                self._take(self._dealer.at_start(self.clock.today()))
                return
            except PackError as error:
                self._dealer.discard(error)

    def show(self) -> None:
        self._save()
        for listener in self.listeners:
            listener.round_shown()

    def do_without(self, damaged: PackError) -> None:
        """Go on with another pack. The damaged one is not offered again until the next start."""
        self._dealer.discard(damaged)
        self.resume()

    def roll_back(self) -> None:
        """Forget whatever a command that was cut short had begun to change."""
        self._shelf.close_all_but(None)
        if self._store.is_kept:
            self._load(self._settings.defaults, self._settings.for_this_run)
        self.resume()

    def announce(self, message: Message | None = None) -> None:
        """Tell every front end this, after any notices that are still waiting."""
        if message:
            self.notices.append(message)
        while self.notices:
            notice = self.notices.pop(0)
            for listener in self.listeners:
                listener.notice(notice)

    def close(self) -> None:
        self._shelf.close_all_but(None)
        self._store.close()

    # Commands

    def guess(self, guess: bytes) -> None:
        """Play a guess. After a finished round it starts the next, if `next_is_alike`."""
        if len(guess) != self.round.size:
            raise Refusal("guess.length", count=self.round.size)
        if self.round.over:
            if not self.next_is_alike():
                raise Refusal("round.over")
            if self.is_on("check"):
                self._check_words(guess)
            self._begin_next_for_guess()
        elif self.round.check and guess != self.round.answer.letters:
            self._check_words(guess)
        self._check_against_rows(guess)
        self.round.add_guess(guess)
        self._played()

    def hint(self) -> None:
        self._open_round().add_hint(self.round.next_hint())
        self._played()

    def give_up(self) -> None:
        self._open_round().given_up = True
        self._played()

    def new_round(self, number: int | None = None) -> None:
        """Puzzle `number`. Without one: the free round that was left waiting, or a random one."""
        if number is None:
            self._start(self._dealer.free(self.round))
        else:
            self._start(self._dealer.numbered(NUMBERED, number))

    def next_round(self) -> None:
        """What follows a finished round: the new daily after an old one, or else free play."""
        if self.daily_is_next():
            self.daily()
        else:
            self.new_round()

    def new_round_for_friend(self, word: str) -> None:
        self._start(self._dealer.for_friend(word))

    def daily(self, day: int | None = None) -> None:
        """A day's puzzle: new, resumed, or with its result. Only today's is counted."""
        today = self.clock.today()
        day = day or today
        if day is None:
            raise DateUnknown("date.unknown")
        if today is None and day >= self.last_day:  # an earlier one cannot be today
            self.clock.set(day, 0)
            today = day
        if now := self.clock.now():
            self._progress.note_time(*now)
        self._start(self._dealer.dated(day, today))

    def set_date(self, day: int, minute: int) -> None:
        self.clock.set(day, minute)
        self._progress.note_time(day, minute)
        self._setting_changed("date")
        self.watch_calendar()

    def watch_calendar(self) -> None:
        """Call this now and then. On each new day, it tells the listeners if a daily waits."""
        today = self.clock.today()
        if today != self._announced_day:
            self._announced_day = today
            if self.daily_waits() and today != self._progress.put_off_day:
                for listener in self.listeners:
                    listener.daily_came()

    def put_off_daily(self) -> None:
        """Today's puzzle is not announced again."""
        self._progress.put_off(self.clock.today() or 0)
        self._save()

    def change(self, name: str, value: str) -> bool:
        """Change a setting. False means that it waits for the next round."""
        self.check_setting(name, value)
        self._settings.put(name, value)
        if name in RULES and not self.round.begun:
            self._take(self._dealer.under_current_rules(self.round, self.clock.today()))
            self.show()
            return True
        self._setting_changed(name)
        return name not in RULES

    def suggest(self) -> "Generator[int, None, Advice]":
        """Works in slices, each yielding a percentage. The solver never gets the answer."""
        round_ = self._open_round()
        advice = yield from load(on_demand("solver.suggest:suggest_in"))(self.pack, round_)
        round_.assisted = round_.assisted or bool(advice.guess)
        self._save()
        return advice

    # Queries

    def review(self) -> "Iterator[int | Step]":
        """Works in slices, and yields percentages and, as each is ready, a Step for each try."""
        if not self.round.over:
            raise Refusal("review.too-soon")
        return load(on_demand("solver.review:review"))(self.pack, self.round)

    def shown_emoji(self) -> "ShownEmoji":
        """The round's emoji, for a screen that has no font for them."""
        return load(on_demand("pack.emoji:ShownEmoji"))(self.pack, self.round.answer.letters)

    def stats(self) -> Stats:
        """For the pack and length of the round."""
        return self._progress.stats(self.round.pack, self.round.length)

    def setting(self, name: str) -> str:
        if name == "check":  # it follows the pack until the player chooses
            return "on" if self._dealer.checks_words(self.next_pack()[0]) else "off"
        return self._settings.get(name)

    def is_on(self, name: str) -> bool:
        return self.setting(name) == "on"

    def check_setting(self, name: str, value: str) -> None:
        """Refuse a value that the installed packs and languages cannot serve."""
        if name == "pack":
            if value not in self.pack_names():
                raise Refusal("pack.unknown", name=value, names=", ".join(self.pack_names()))
            try:
                self._shelf.open(value)
            except PackError as error:
                raise Refusal(error.message.key, **error.message.values)
        elif name == "language" and value not in self.language_choices():
            raise Refusal("setting.must-be", name=name, choices=", ".join(self.language_choices()))
        elif name == "length" and value != AUTO:
            pack_name = self.next_pack()[0]
            lengths = [str(length) for length in self.length_choices()]
            if not lengths:
                raise Refusal("length.themed", name=pack_name)
            if value not in lengths:
                raise Refusal("length.only", name=pack_name, lengths=", ".join(lengths))

    def language_choices(self) -> list[str]:
        return [AUTO] + self._languages()

    def pack_names(self) -> list[str]:
        return self._shelf.names()

    def look_at(self, name: str) -> Pack:
        """An installed pack, good until the next call. May raise PackError."""
        self._shelf.close_all_but(self.round.pack)
        return self._shelf.open(name)

    def pack_title(self, name: str) -> str:
        """Its name, if it cannot be read. Cheaper than `look_at`."""
        return self._shelf.title(name)

    def next_pack(self) -> tuple[str, int]:
        """The name and word length of the pack that the next new round will come from."""
        return self._dealer.next_pack()

    def length_choices(self) -> list[int]:
        """The lengths that the next pack offers. A themed pack offers none."""
        pack = self._shelf.open(self.next_pack()[0])
        return [] if pack.is_themed else sorted(pack.lengths)

    def next_is_alike(self) -> bool:
        """Whether a guess at this round would also suit the next one."""
        same = self.next_pack() == (self.round.pack, self.round.length)
        is_new = self.daily_is_next() or not self.has_waiting_round()
        return same and is_new and not self.pack.is_themed

    def daily_waits(self) -> bool:
        """Whether today's puzzle would count, and is neither begun nor in play."""
        today, (name, length) = self.clock.today(), self.next_pack()
        if today is None or (self.round.dated and self.round.number == today):
            return False
        kept = self._slots.daily(name, length)
        is_begun = kept and kept.number == today and kept.under_way
        return not is_begun and self._progress.stats(name, length).can_count(today)

    def daily_is_next(self) -> bool:
        return self.round.kind == DAILY and self.round.over and self.daily_waits()

    def plays_dailies(self) -> bool:
        """Whether the player has ever finished one in the next pack."""
        return self._progress.stats(*self.next_pack()).last_day > 0

    def daily_streak(self) -> int:
        """In the next pack."""
        return self._progress.stats(*self.next_pack()).daily_streak(self.clock.today())

    def minutes_to_next_daily(self) -> int | None:
        """None unless the round is today's daily."""
        now = self.clock.now()
        if now is None or (self.round.kind, self.round.number) != (DAILY, now[0]):
            return None
        return MINUTES_IN_DAY - now[1]

    def has_waiting_round(self) -> bool:
        """Whether `new_round()` would go back to a free round that was left."""
        return self._dealer.waiting(self.round) is not None

    def new_round_drops_one(self, chosen: bool = False) -> bool:
        """Whether a new free round would drop a begun one. A `chosen` one is not random."""
        in_play = self.round.under_way and not self.round.dated
        return in_play or (chosen and self.has_waiting_round())

    def daily_drops_one(self) -> bool:
        """Whether today's puzzle would push out an earlier day's."""
        record = self._slots.daily(*self.next_pack())
        return bool(record and record.under_way and record.number < (self.clock.today() or 0))

    @property
    def last_day(self) -> int:
        """The latest date that the game was told, or 0."""
        return self._progress.last_day

    @property
    def last_minute(self) -> int:
        """The time of day at which it was last told, or a daily began. Players keep their hours."""
        return self._progress.last_minute

    def _load(self, defaults: dict[str, str], for_this_run: dict[str, str]) -> None:
        self._store.load(_check_line)
        self._settings = Settings(self._store, defaults, for_this_run)
        self._slots = self._open_slots()
        self._dealer = Dealer(
            self._shelf,
            self._settings,
            self._slots,
            self._progress,
            self._random_bits,
            self.notices.append,
        )

    def _open_slots(self) -> Slots:
        """A browser has room for more of them."""
        return Slots(self._store)

    def _open_round(self) -> Round:
        if self.round.over:
            raise Refusal("round.over")
        return self.round

    def _check_words(self, guess: bytes) -> None:
        word = self.pack.unknown_word(self.round.shape, guess)
        if word:
            raise Refusal("guess.unknown", word=self.pack.alphabet.decode(word))

    def _check_against_rows(self, guess: bytes) -> None:
        round_, alphabet = self.round, self.pack.alphabet
        if self.is_on("careful") and any(row.guess == guess for row in round_.rows):
            raise Refusal("careful.repeated", word=alphabet.decode(guess, round_.shape))
        if not round_.clues.allows(guess, round_.mode):
            raise load(on_demand("rules.objection:objection"))(
                round_.clues, guess, alphabet.letters
            )

    def _begin_next_for_guess(self) -> None:
        """The round and its first guess then go to flash in one write."""
        self._guess_follows = True
        try:
            self.next_round()
        finally:
            self._guess_follows = False

    def _start(self, round_: Round) -> None:
        if self._slots.is_abandoned(self.round, round_):
            self._drop(self.round)
        self._take(round_)
        self.show()

    def _take(self, round_: Round) -> None:
        """Put a round in play."""
        pushed_out = self._dealer.restore(self._slots.pushed_out_by(round_))
        if pushed_out:
            self._drop(pushed_out)
        self.round = round_
        self.pack = self._shelf.open(round_.pack)

    def _drop(self, begun: Round) -> None:
        self._slots.forget(begun)
        if begun.counted:
            self._progress.count(begun)
            self.notices.append(Message("round.dropped", word=begun.answer.spelling))

    def _played(self) -> None:
        round_ = self.round
        if round_.over and round_.counted:
            self._progress.count(round_)
            if self.pack.in_order and round_.is_in_series:
                self._progress.note_finished(round_)
        self._save()
        if not round_.given_up:
            for listener in self.listeners:
                listener.row_played()
        if round_.over:
            for listener in self.listeners:
                listener.round_ended()

    def _setting_changed(self, name: str) -> None:
        self._save()
        for listener in self.listeners:
            listener.setting_changed(name)

    def _save(self) -> None:
        self._shelf.close_all_but(self.round.pack)
        self._slots.keep(self.round, self.pack.alphabet, self.last_day)
        if not self._guess_follows:
            self._store.commit()
        self.announce()
