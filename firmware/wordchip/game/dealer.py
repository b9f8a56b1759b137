"""Decides which round is in play. The one that is left waits, and costs the player nothing."""

from wordchip.game.game import DateUnknown
from wordchip.game.puzzles import Puzzles
from wordchip.game.series import open_or_tell, tell_once
from wordchip.messages.phrases import round_name
from wordchip.pack.reader import PackError
from wordchip.record.days import is_open
from wordchip.record.kept import FINISHED, WAITING, KeptRound, KeptRounds, free_round_to_go_back_to
from wordchip.record.round_line import RoundLine, line_of
from wordchip.record.seen import Seen
from wordchip.record.writing import ASSISTED, MOVES_KEY, ROUND_KEY
from wordchip.rules.message import Message, Refusal
from wordchip.rules.round import CLASSIC, DAILY, FRIEND, NUMBERED, PRACTICE, RANDOM, Round

if False:
    from wordchip.game.game import Game


class Dealer:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._store = game.store
        self._waiting = KeptRounds(game.store, WAITING)
        self._finished = KeptRounds(game.store, FINISHED)

    # Commands

    def new_round(self, number: int | None = None, shows_result: bool = False) -> None:
        """Puzzle `number`. Without one: a random puzzle, or from a daily the free round that waits.

        With `shows_result`, a puzzle that was finished lately is shown, and not dealt again.
        """
        puzzles = Puzzles(self._game)
        dealt = self._free(puzzles) if number is None else puzzles.numbered(NUMBERED, number)
        self._start(self._as_left(dealt, shows_result))

    def for_friend(self, text: str, is_link: bool = False) -> None:
        """A link's words need not be in the list, and its finished round is shown as it is."""
        puzzles = Puzzles(self._game)
        dealt = puzzles.for_friend(text, puzzles.series.checks_words and not is_link)
        self._start(self._as_left(dealt, is_link))

    def daily(self, day: int | None = None) -> None:
        """A day's puzzle: new, as it was left, or with its result."""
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
        self._start(self._dated(Puzzles(game), day))

    def next_round(self) -> None:
        """What follows a finished round: the new daily after an old one, or else free play."""
        if self._game.calendar.daily_is_next():
            self.daily()
        else:
            self.new_round()

    def go_back(self, name: str) -> None:
        """To one of `waiting`."""
        saved = self._waiting.find(name + "/")
        try:
            self._game.shelf.open(name.partition("/")[0])
        except PackError as error:
            raise Refusal(error.message.key, **error.message.values)
        self._start(self._restore(saved) or self._game.round)

    def deal_again(self) -> None:
        """The round in play has no try yet, and the rules have changed."""
        self._start(self._under_current_rules(self._game.round))

    # Queries

    def waiting(self) -> list[KeptRound]:
        """The newest first."""
        return [KeptRound(entry) for entry in self._waiting.entries()]

    def new_goes_back(self) -> bool:
        """Whether `new_round()` would go back to a free round that waits."""
        return self._game.results.free_round_waits()

    def following_if_alike(self) -> Round | None:
        """What `next_round` would start, if that is new, and takes the same guesses as this one."""
        game, puzzles = self._game, Puzzles(self._game)
        if puzzles.series.key != game.round.series or game.pack.is_themed:
            return None
        today = game.clock.today()
        if today and game.calendar.daily_is_next():
            following = self._dated(puzzles, today)
        else:
            following = self._as_left(self._free(puzzles), False)
        return None if following.begun or following.size != game.round.size else following

    # For the game

    def resume(self) -> None:
        while True:
            try:
                return self._resume()
            except PackError as error:
                self.discard(error)

    def discard(self, error: PackError) -> None:
        """Do without a pack that turned out damaged."""
        name = self._game.shelf.discard(error.path)
        if name is None:
            raise error
        tell_once(self._game, name, error)

    def _resume(self) -> None:
        game, saved = self._game, self._in_play()
        puzzles = Puzzles(game)
        round_ = self._restore(saved)
        if saved and round_ and round_.begun:
            game.take(round_, saved.written)
            if round_.over and not round_.is_recorded:
                return
        # A begun round of another pack comes first, unless this run asks for a pack by name.
        comes_first = round_ and round_.under_way and "pack" not in game.settings.for_this_run
        if round_ and round_.pack != puzzles.series.name and not comes_first:
            round_ = None
        if round_ is None or self._list_has_changed(round_):
            self._take(self._as_left(self._free(puzzles), False))
        elif saved and not round_.begun:
            dealt = self._under_current_rules(round_)
            if line_of(dealt, game.shelf.open(dealt.pack).alphabet).text == saved.text:
                game.take(dealt, 0)
            else:
                self._take(dealt)

    def _list_has_changed(self, round_: Round) -> bool:
        pack = self._game.shelf.open(round_.pack)
        if not pack.in_order or round_.kind not in (RANDOM, NUMBERED) or round_.game != CLASSIC:
            return False
        if round_.length not in pack.lengths:
            return True
        return pack.puzzle(round_.length, round_.number).letters != round_.grid.answer.letters

    def _free(self, puzzles: Puzzles) -> Round:
        self._advance_deck()
        current = self._in_play()
        name = free_round_to_go_back_to(self._store, puzzles.series.key, current)
        left = self._restore(self._waiting.find(name + "/")) if name else None
        return left if left and not self._list_has_changed(left) else puzzles.random(current)

    def _dated(self, puzzles: Puzzles, day: int) -> Round:
        """It counts if it begins on its day or the day before, and that day has no result yet."""
        today, series = self._game.clock.today(), puzzles.series.key
        is_due = today is not None and 0 <= day - today <= 1
        counts = is_due and is_open(self._store, series, day)
        names = [f"{series}/{kind[0]}{day}." for kind in (DAILY, PRACTICE)]
        for name in names:
            if left := self._left(name):
                if counts and left.kind == PRACTICE:  # it was begun early, or with no date
                    self._forget(name)
                    left.kind = DAILY
                return left
        for name in () if counts else names:
            if (finished := self._restore(self._finished.find(name))) and finished.over:
                return finished
        if is_due and not counts:
            self._game.notices.append(Message("daily.already-counted"))
        return self._as_left(puzzles.numbered(DAILY if counts else PRACTICE, day), False)

    def _under_current_rules(self, unbegun: Round) -> Round:
        """The round is dealt again, since its pack or its day may have changed too."""
        puzzles = Puzzles(self._game)
        series, today = puzzles.series, self._game.clock.today()
        if unbegun.kind == DAILY and today is None:
            is_open_day = is_open(self._store, series.key, unbegun.number)
            dealt = puzzles.numbered(DAILY if is_open_day else PRACTICE, unbegun.number)
        elif unbegun.dated:
            is_stale = unbegun.kind == DAILY and today and unbegun.number != today + 1
            return self._dated(puzzles, today if today and is_stale else unbegun.number)
        elif unbegun.kind == FRIEND and (series.name, series.game) == (unbegun.pack, unbegun.game):
            answers = [grid.answer for grid in unbegun.grids]
            dealt = puzzles.with_answers(FRIEND, unbegun.length, 0, answers)
        elif unbegun.kind != FRIEND and series.key == unbegun.series:
            dealt = puzzles.numbered(unbegun.kind, unbegun.number)
            dealt.deck = unbegun.deck
        elif unbegun.kind == NUMBERED and not self._waiting.entries(series.key + "/n"):
            dealt = puzzles.numbered(NUMBERED, unbegun.number)  # the same number, of other words
        else:
            dealt = self._free(puzzles)
        return self._as_left(dealt, False)

    def _as_left(self, dealt: Round, shows_result: bool) -> Round:
        """The same puzzle as the player left it, or else `dealt`."""
        if dealt.begun:
            return dealt
        pack = self._game.shelf.open(dealt.pack)
        name = line_of(dealt, pack.alphabet).name
        # A numbered round keeps its word when its pack is rebuilt, unless that is a list.
        keeps_word = dealt.kind == NUMBERED and not pack.in_order
        if left := self._left(name[: name.rindex(".") + 1] if keeps_word else name):
            return left
        saved = self._in_play() if self._is_in_play(name) else self._finished.find(name)
        if saved and not saved.is_over:
            dealt.assisted = ASSISTED in saved.flags
        elif shows_result:
            return self._restore(saved) or dealt
        return dealt

    def _left(self, prefix: str) -> Round | None:
        """The round under way whose name starts so."""
        saved = self._in_play()
        if not (saved and saved.is_under_way and saved.name.startswith(prefix)):
            saved = self._waiting.find(prefix)
        return self._restore(saved)

    def _restore(self, saved: RoundLine | None) -> Round | None:
        pack = open_or_tell(self._game, saved.pack) if saved else None
        if saved is None or pack is None:
            return None
        try:
            round_ = saved.restore(pack.alphabet)
        except ValueError:
            self._forget(saved.name)
            self._game.notices.append(Message("pack.changed", name=saved.pack))
            return None
        round_.clue_is_free = pack.open_clues
        if not round_.over and Seen(self._store, saved.series).result(saved.words):
            round_.is_repeat = round_.kind != FRIEND  # another round has shown its answer since
        return round_

    def _start(self, round_: Round) -> None:
        game = self._game
        has_left_one = self._take(round_)
        game.save(True)
        if round_.game != game.setting("game") and not round_.begun:
            game.announce(Message("game.not-for-pack", game=game.setting("game"), name=round_.pack))
        for listener in game.listeners if has_left_one else ():
            listener.round_left()
        game.show(False)

    def _take(self, round_: Round) -> bool:
        """True if the round that was in play now waits."""
        name = line_of(round_, self._game.shelf.open(round_.pack).alphabet).name
        self._waiting.forget(name)
        left = self._in_play()
        left = left if left and left.name != name and not left.is_over else None
        if left and left.is_under_way:
            if dropped := self._waiting.add(left):
                self._game.notices.append(Message("rounds.dropped", name=round_name(dropped)))
        elif (
            left and ASSISTED in left.flags
        ):  # so that its result will still show the solver's help
            self._finished.add(left)
        self._advance_deck()
        self._game.take(round_)
        return bool(left and left.is_under_way)

    def _advance_deck(self) -> None:
        """A random round moves the shuffle on as it leaves play, which spares its first guess."""
        game = self._game
        if game.has_round and game.round.deck:
            self._store.put("deck/" + game.round.series, game.round.deck)
            game.round.deck = ""

    def _forget(self, name: str) -> None:
        self._waiting.forget(name)
        self._finished.forget(name)
        if self._is_in_play(name):
            self._store.put(ROUND_KEY, "")

    def _in_play(self) -> RoundLine | None:
        """By the save, which in a browser another tab may have written."""
        try:
            return RoundLine(self._store.get(ROUND_KEY), self._store.get(MOVES_KEY))
        except ValueError:
            return None

    def _is_in_play(self, name: str) -> bool:
        saved = self._in_play()
        return saved is not None and saved.name == name
