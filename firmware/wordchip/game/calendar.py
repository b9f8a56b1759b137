"""The date, and the dailies of the next series."""

from wordchip import const
from wordchip.game.series import Series
from wordchip.loader import load, on_demand
from wordchip.record import days
from wordchip.record.kept import WAITING, KeptRound, KeptRounds
from wordchip.record.numbers import numbers_at
from wordchip.rules.dates import MINUTES_IN_DAY
from wordchip.rules.round import DAILY

if False:
    from wordchip.game.game import Game
    from wordchip.game.history import History
    from wordchip.loader import Entry

# What `month` says of a day.
WON, LOST, UNDER_WAY, MISSED, OPEN, TO_COME = "won", "lost", "begun", "missed", "open", "to-come"

_HISTORY: "Entry[type[History]]" = on_demand("game.history:History")
_LAST_DAY = const("day")
_LAST_MINUTE = const("minute")
_PUT_OFF = const("later")
_NOON = const(12 * 60)


class Calendar:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._store = game.store

    # Commands

    def set_date(self, day: int, minute: int) -> None:
        game = self._game
        game.clock.set(day, minute)
        self.note_time()
        game.save()
        for listener in game.listeners:
            listener.setting_changed("date")
        game.watch_calendar()

    def put_off_daily(self) -> None:
        """Today's puzzle is not announced again."""
        self._put(_PUT_OFF, self._game.clock.today() or 0)
        self._game.save()

    def begin_day(self) -> None:
        """The clock shows another day than it did."""
        game, today = self._game, self._game.clock.today()
        if today is None:
            return
        if today < self.last_day:
            self.note_time()
            game.save()
        round_ = game.round
        # Last night's daily may still be begun, since the player may be typing its first guess.
        if round_.kind == DAILY and not round_.begun and abs(round_.number - today) > 1:
            game.deal_again()
        if self.daily_waits() and today != numbers_at(self._store, _PUT_OFF, 1)[0]:
            for listener in game.listeners:
                listener.daily_came()

    def note_time(self) -> None:
        if now := self._game.clock.now():
            days.forget_losses_after(self._store, now[0])
            self._put(_LAST_DAY, now[0])
            self._put(_LAST_MINUTE, now[1])

    # Queries

    @property
    def last_day(self) -> int:
        """The last known date, or 0. It is never assumed to be today."""
        return numbers_at(self._store, _LAST_DAY, 1)[0]

    @property
    def last_minute(self) -> int:
        """The last known time of day. After a power loss it is our best guess at the present."""
        known = numbers_at(self._store, _LAST_MINUTE, 0)
        return known[0] % MINUTES_IN_DAY if known else _NOON

    def daily_waits(self) -> bool:
        """Whether today's puzzle would count, and is neither begun nor in play."""
        today, round_ = self._game.clock.today(), self._game.round
        if today is None:
            return False
        series = Series(self._game).key
        is_todays = (round_.kind, round_.series, round_.number) == (DAILY, series, today)
        if is_todays and not round_.over:
            return False
        return days.is_open(self._store, series, today) and today not in self._under_way(series)

    def daily_is_next(self) -> bool:
        round_ = self._game.round
        return round_.kind == DAILY and round_.over and self.daily_waits()

    def plays_dailies(self) -> bool:
        """Whether the player has ever finished one in the next series."""
        return self._history("").has_any_day()

    def streaks(self, series: str = "") -> tuple[int, int]:
        """The daily streak, and the longest before it. Without `series`, in the next one."""
        return self._history(series).streaks()

    def month(self, year: int, month: int) -> list[str]:
        """What became of each of its days."""
        return self._history("").month(year, month)

    def minutes_to_next_daily(self) -> int | None:
        """None unless the round is today's daily."""
        now, round_ = self._game.clock.now(), self._game.round
        if now is None or (round_.kind, round_.number) != (DAILY, now[0]):
            return None
        return MINUTES_IN_DAY - now[1]

    def _history(self, series: str) -> "History":
        series, today = series or Series(self._game).key, self._game.clock.today() or self.last_day
        return load(_HISTORY)(self._store, series, today, self._under_way(series))

    def _under_way(self, series: str) -> list[int]:
        entries = KeptRounds(self._store, WAITING).entries(series + "/d")
        begun = [KeptRound(entry).number for entry in entries]
        round_ = self._game.round
        is_one = round_.kind == DAILY and round_.series == series and round_.under_way
        return begun + [round_.number] if is_one else begun

    def _put(self, key: str, number: int) -> None:
        if self._store.get(key) != str(number):
            self._store.put(key, str(number))
