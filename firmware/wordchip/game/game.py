"""The round in play. A command applies the rules, saves, and then tells every front end.

The game's other jobs each have a class of their own, which is loaded when it is asked for:
`dealer` starts rounds, `calendar` knows the days, `options` changes settings, and `helper` gives
hints and advice.
"""

from wordchip import const
from wordchip.game.settings import Settings
from wordchip.loader import load, on_demand
from wordchip.record.writing import MOVES_KEY, ROUND_KEY, moves_text, round_text
from wordchip.rules.message import Message, Refusal

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.clock import Clock
    from wordchip.game.calendar import Calendar
    from wordchip.game.dealer import Dealer
    from wordchip.game.helper import Helper
    from wordchip.game.options import Options
    from wordchip.game.results import Results
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack, PackError
    from wordchip.pack.shelf import Shelf
    from wordchip.rules.round import Round
    from wordchip.saving.store import Store

_CALENDAR: "Entry[type[Calendar]]" = on_demand("game.calendar:Calendar")
_DEALER: "Entry[type[Dealer]]" = on_demand("game.dealer:Dealer")
_HELPER: "Entry[type[Helper]]" = on_demand("game.helper:Helper")
_OPTIONS: "Entry[type[Options]]" = on_demand("game.options:Options")
_RESULTS: "Entry[type[Results]]" = on_demand("game.results:Results")
_RESUME: "Entry[Callable[[Game, PackError | None], None]]" = on_demand("game.resuming:resume")
_DEAL_AGAIN: "Entry[Callable[[Game], None]]" = on_demand("game.dealing_again:deal_again")
_RECORD: "Entry[Callable[[Game], None]]" = on_demand("game.recording:record")
_OBJECTION: "Entry[Callable[..., Refusal]]" = on_demand("rules.objection:objection")
_NOT_DEALT = -1, None  # a lookahead that is for no day
_LONGEST_MOVES = const(64)  # bytes; more are moved to the round's own line


class Listener:
    """What a front end hears, never before a move has been saved."""

    def round_shown(self) -> None:
        """Another round is in play, new or resumed, or the same one under other rules."""

    def round_left(self) -> None:
        """The round that was in play now waits. `round_shown` follows."""

    def row_played(self) -> None:
        """A guess or a hint has used a try. Show it at once, since slower work may follow."""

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


class Game:
    """Commands raise Refusal when they change nothing, and PackError when a pack is damaged."""

    has_round = False
    round: "Round"  # set by `resume`
    pack: "Pack"  # of `round`

    def __init__(
        self,
        shelf: "Shelf",
        store: "Store",
        clock: "Clock",
        random_bits: "Callable[[int], int]",
        defaults: dict[str, str],
        for_this_run: dict[str, str] | None = None,
        languages: "Callable[[], list[str]]" = list,
    ) -> None:
        """`defaults` and `for_this_run` are settings below and above the saved ones.

        `languages` gives the codes that the setting `language` may take, besides `auto`.
        """
        self.shelf = shelf
        self.store = store
        self.clock = clock
        self.random_bits = random_bits
        self.languages = languages
        self.settings = Settings(store, defaults, for_this_run or {})
        self.listeners: list[Listener] = []
        self.notices = store.notices
        self.changes = 0  # counts them, so that a front end can tell whether a command got that far
        # The command in progress and its arguments, which App retries after a MemoryError.
        self.command: tuple[Any, ...] = ()
        self._before: tuple[Any, ...] = ()  # the round as the save has it, while it is changed
        self._is_untold = False  # a change has been made, and the front ends have yet to hear
        self._announced_day: int | None = None
        self._written = 0  # of the moves, in the round's own line
        self._lookahead: tuple[int | None, Round | None] | None = None  # a day, and `_following`

    @property
    def calendar(self) -> "Calendar":
        return load(_CALENDAR)(self)

    @property
    def dealer(self) -> "Dealer":
        return load(_DEALER)(self)

    @property
    def helper(self) -> "Helper":
        return load(_HELPER)(self)

    @property
    def options(self) -> "Options":
        return load(_OPTIONS)(self)

    @property
    def results(self) -> "Results":
        return load(_RESULTS)(self)

    def setting(self, name: str) -> str:
        return self.settings.get(name)

    def is_on(self, name: str) -> bool:
        return self.settings.get(name) == "on"

    # Starting, stopping and recovering

    def resume(self, damaged: "PackError | None" = None) -> None:
        """Take up the saved round, or deal one. With `damaged`, do without that pack."""
        self._before = ()
        load(_RESUME)(self, damaged)

    def roll_back(self) -> bool:
        """Undo what a MemoryError has cut short. True if the round has to be shown again.

        It loads nothing, and needs no more memory than the round's rows give back.
        """
        self.store.roll_back()
        self.settings.forget()
        if self._lookahead:  # its round is freed, and is dealt again when it is asked for
            self._lookahead = _NOT_DEALT
        if self._before:
            round_, self._written, used = self._before[:3]
            round_.go_back(used, self._before[3:])
            self.round, self.pack = round_, self.shelf.open(round_.pack)
            self._before = ()
        if not self.has_round:  # it was switching to another save
            self.resume()
        was_untold, self._is_untold = self._is_untold, False
        return was_untold

    def close(self) -> None:
        self.shelf.close_all_but(None)
        self.store.close()

    # Playing

    def guess(self, guess: bytes) -> None:
        """Play a guess. After a finished round it starts the next, if `next_is_alike`."""
        round_ = self._following() if self.round.over else self.round
        if round_ is None:
            raise Refusal("round.over")
        self._check(round_, guess)
        if round_ is not self.round:  # it goes to flash with its first guess, in one write
            self.take(round_)
            self.show(False)
        self.begin_change()
        if round_.judge:
            load(round_.judge)(self.pack, round_, guess)
        round_.add_guess(guess)
        self.played()

    def next_round(self) -> None:
        """The dealer's command, noted before its code is loaded, since a result page is large."""
        self.command = (self.next_round,)
        self.dealer.next_round()

    def is_answer(self, guess: bytes) -> bool:
        """An answer is a valid guess even if the pack lacks it. Do not let the player see this."""
        return any(grid.answer.letters == guess for grid in self.round.grids)

    def next_is_alike(self) -> bool:
        """Whether a guess at this finished round would also suit the next one."""
        return self._following() is not None

    def watch_calendar(self) -> None:
        """Call this now and then. On each new day, it tells the listeners if a daily waits."""
        today = self.clock.today()
        if today != self._announced_day:
            self.calendar.begin_day()
            self._announced_day = today

    def tidy(self) -> bool:
        """Call this while the player thinks, until it gives False. It readies the next guess."""
        round_ = self.round
        if round_.over and not round_.is_recorded:
            self.record_result()
        elif round_.over and not self._lookahead:
            self._lookahead = _NOT_DEALT  # so that a shortage here is not met again and again
            self._lookahead = self.clock.today(), self.dealer.following_if_alike()
            self.store.accept()
        elif not self.store.tidy(self._longest_move()):
            self.announce()
            return False
        return True

    # For the other jobs

    def begin_change(self) -> None:
        """Call this before the round in play is changed, and `accept` or `save` after it."""
        if self.has_round and not self._before:
            self._before = (self.round, self._written, self.round.used) + self.round.facts()

    def accept(self) -> None:
        """The change stands. `tidy` will write it, unless `save` comes first."""
        self.store.accept()
        self.changes += bool(self._before)
        self._before = self.command = ()

    def take(self, round_: "Round", written: int | None = None) -> None:
        """Put a round in play. With `written`, the save has it already, with so many moves."""
        self.begin_change()
        self.pack = self.shelf.open(round_.pack)
        self.round, self.has_round, self._lookahead = round_, True, None
        if written is None:
            self._put_round()
        else:
            self._written = written

    def deal_again(self) -> None:
        """The round has no try yet, and its rules or its day have changed."""
        load(_DEAL_AGAIN)(self)

    def show(self, saves: bool = True) -> None:
        if saves:
            self.save(True)
        self._is_untold = True
        for listener in self.listeners:
            listener.round_shown()
        self._is_untold = not saves and bool(self._before)

    def played(self) -> None:
        """Save the last move, or that the round was given up, and notify the listeners."""
        round_ = self.round
        moves = self.put_moves()
        self.accept()
        self._is_untold = True
        self.save()
        if not round_.given_up:
            for listener in self.listeners:
                listener.row_played()
        self._is_untold = False
        if round_.over:
            self.record_result()
            for listener in self.listeners:
                listener.round_ended()
        elif len(moves.encode()) > _LONGEST_MOVES:
            self.begin_change()
            self._put_round()
            self.accept()

    def record_result(self) -> None:
        """This follows from the saved moves, so it can wait until their marks are out."""
        if self.has_round and self.round.over and not self.round.is_recorded:
            self.begin_change()
            load(_RECORD)(self)
            self.accept()

    def put_moves(self) -> str:
        moves = moves_text(self.round, self.pack.alphabet, self._written)
        self.store.put(MOVES_KEY, moves)
        return moves

    def save(self, may_wait: bool = False) -> None:
        """`may_wait` is for a change of round. That costs no try, so its write can follow it."""
        self._lookahead = None
        self._is_untold = self._is_untold or (may_wait and bool(self._before))
        self.accept()
        self.shelf.close_all_but(self.round.pack)
        self.store.commit(may_wait)
        self.announce()

    def announce(self, message: Message | None = None) -> None:
        """Tell every front end this, after any notices that are still waiting."""
        if message:
            self.notices.append(message)
        while self.notices:
            notice = self.notices.pop(0)
            for listener in self.listeners:
                listener.notice(notice)

    def _check(self, round_: "Round", guess: bytes) -> None:
        alphabet, clues = self.pack.alphabet, round_.grid.clues
        if len(guess) != round_.size:
            raise Refusal("guess.length", count=round_.size)
        word = self.pack.unknown_word(round_.shape, guess) if round_.check else b""
        if word and not self.is_answer(guess):
            raise Refusal("guess.unknown", word=alphabet.decode(word))
        if guess in round_.moves and self.is_on("careful"):
            raise Refusal("careful.repeated", word=alphabet.decode(guess, round_.shape))
        if not clues.allows(guess, round_.mode):
            raise load(_OBJECTION)(clues, guess, alphabet.letters)

    def _put_round(self) -> None:
        self._written = self.round.used
        self.store.put(ROUND_KEY, round_text(self.round, self.pack.alphabet))
        self.put_moves()

    def _following(self) -> "Round | None":
        """The round that a guess after the result would start. `tidy` deals it ahead of time."""
        today = self.clock.today()
        if not self._lookahead or self._lookahead[0] != today:
            self._lookahead = today, self.dealer.following_if_alike()
        return self._lookahead[1]

    def _longest_move(self) -> int:
        """Bytes that the next guess may add to the journal."""
        return 2 * self.round.size + len(MOVES_KEY) + 6
