"""Decides which round comes next."""

from wordchip.game.game import DateUnknown
from wordchip.game.puzzles import Puzzles
from wordchip.game.rounds import Rounds
from wordchip.pack.reader import PackError
from wordchip.record.days import is_open
from wordchip.record.kept import KeptRound, free_round_to_go_back_to
from wordchip.rules.message import Message, Refusal
from wordchip.rules.round import DAILY, NUMBERED, PRACTICE, Round

if False:
    from wordchip.game.game import Game


class Dealer:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._store = game.store
        self.rounds = Rounds(game)

    # Commands

    def new_round(self, number: int | None = None, shows_result: bool = False) -> None:
        """Puzzle `number`. Without one: a random puzzle, or from a daily the free round that waits.

        With `shows_result`, a puzzle that was finished lately is shown, and not dealt again.
        """
        self._game.command = (self.new_round, number, shows_result)
        puzzles = Puzzles(self._game)
        dealt = self.free(puzzles) if number is None else puzzles.numbered(NUMBERED, number)
        self.rounds.start(self.rounds.as_left(dealt, shows_result))

    def for_friend(self, text: str, is_link: bool = False) -> None:
        """A link's words need not be in the list, and its finished round is shown as it is."""
        self._game.command = (self.for_friend, text, is_link)
        puzzles = Puzzles(self._game)
        dealt = puzzles.for_friend(text, puzzles.series.checks_words and not is_link)
        self.rounds.start(self.rounds.as_left(dealt, is_link))

    def daily(self, day: int | None = None) -> None:
        """A day's puzzle: new, as it was left, or with its result."""
        self._game.command = (self.daily, day)
        game, calendar = self._game, self._game.calendar
        today = game.clock.today()
        day = day or today
        if day is None:
            raise DateUnknown("date.unknown")
        if today is None and day >= calendar.last_day:  # an earlier one is unlikely to be today
            game.clock.set(day, 0)
        elif today is None:
            game.notices.append(Message("daily.no-date"))
        calendar.note_time()
        self.rounds.start(self.dated(Puzzles(game), day))

    def next_round(self) -> None:
        """What follows a finished round: the new daily after an old one, or else free play."""
        if self._game.calendar.daily_is_next():
            self.daily()
        else:
            self.new_round()

    def go_back(self, name: str) -> None:
        """To one of `waiting`."""
        self._game.command = (self.go_back, name)
        saved = self.rounds.find(self.rounds.waiting, name + "/")
        try:
            self._game.shelf.open(name.partition("/")[0])
        except PackError as error:
            raise Refusal(error.message.key, **error.message.values)
        self.rounds.start(self.rounds.restore(saved) or self._game.round)

    # Queries

    def waiting(self) -> list[KeptRound]:
        """The newest first."""
        return [KeptRound(entry) for entry in self.rounds.waiting.entries()]

    def following_if_alike(self) -> Round | None:
        """What `next_round` would start, if that is new, and takes the same guesses as this one."""
        game, puzzles = self._game, Puzzles(self._game)
        if puzzles.series.key != game.round.series or game.pack.is_themed:
            return None
        today = game.clock.today()
        if today and game.calendar.daily_is_next():
            following = self.dated(puzzles, today)
        else:
            following = self.rounds.as_left(self.free(puzzles), False)
        return None if following.begun or following.size != game.round.size else following

    # Choosing

    def free(self, puzzles: Puzzles) -> Round:
        self.rounds.advance_deck()
        current = self.rounds.in_play()
        name = free_round_to_go_back_to(self._store, puzzles.series.key, current)
        left = (
            self.rounds.restore(self.rounds.find(self.rounds.waiting, name + "/")) if name else None
        )
        return left if left and not self.rounds.list_has_changed(left) else puzzles.random(current)

    def dated(self, puzzles: Puzzles, day: int) -> Round:
        """It counts if it begins on its day or the day before, and that day has no result yet."""
        today, series = self._game.clock.today(), puzzles.series.key
        is_due = today is not None and 0 <= day - today <= 1
        counts = is_due and is_open(self._store, series, day)
        names = [f"{series}/{kind[0]}{day}." for kind in (DAILY, PRACTICE)]
        for name in names:
            if left := self.rounds.left(name):
                if counts and left.kind == PRACTICE:  # it was begun early, or with no date
                    self.rounds.forget(name)
                    left.kind = DAILY
                return left
        for name in () if counts else names:
            if (
                finished := self.rounds.restore(self.rounds.find(self.rounds.finished, name))
            ) and finished.over:
                return finished
        if is_due and not counts:
            self._game.notices.append(Message("daily.already-counted"))
        return self.rounds.as_left(puzzles.numbered(DAILY if counts else PRACTICE, day), False)
