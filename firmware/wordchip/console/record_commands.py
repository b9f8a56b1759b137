"""The commands that show the player's record, or change it for another."""

from wordchip import const
from wordchip.console.text import padded
from wordchip.game.game import DateUnknown
from wordchip.limits import THEME
from wordchip.loader import load, on_demand
from wordchip.messages.weekdays import WEEKDAYS, weekday_of
from wordchip.rules.dates import date_of, day_number, parse_date
from wordchip.rules.message import Refusal
from wordchip.rules.round import CLASSIC

if False:
    from collections.abc import Callable, Iterator

    from wordchip.console.text import Text
    from wordchip.loader import Entry
    from wordchip.saving.store import Store

_GO_BACK: "Entry[Callable[[Store], None]]" = on_demand("saving.exchange:go_back")
_BAR_WIDTH = const(20)
_SIGNS = {"won": "+", "lost": "x", "begun": "?", "missed": "."}


def statistics(text: "Text", _: str) -> "Iterator[str]":
    game, say = text.game, text.say
    round_, stats = game.round, game.results.stats()
    streak, longest = game.calendar.streaks(round_.series)
    title = "stats.title-themed" if round_.length == THEME else "stats.title"
    yield say(title, name=_series_name(round_.pack, round_.game), count=round_.length)
    yield say("stats.played", played=stats.played)
    yield say("stats.won", won=stats.won, percent=stats.percent_won())
    yield say("stats.streak", streak=stats.streak, best=stats.best_streak)
    yield say("stats.daily-streak", streak=streak, best=max(streak, longest))
    bars = stats.histogram(round_.bars)
    most = max(1, max(bars))
    for index, wins in enumerate(bars):
        bar = "#" * ((wins * _BAR_WIDTH + most - 1) // most)
        yield f"{index + 1:2} |{bar} {wins}"


def calendar(text: "Text", argument: str) -> "Iterator[str]":
    game, say = text.game, text.say
    days = game.calendar
    try:
        shown = parse_date(argument + "-1") if argument else game.clock.today() or days.last_day
    except Refusal:
        raise Refusal("calendar.form")
    if not shown:
        raise DateUnknown("date.unknown")
    year, month, _ = date_of(shown)
    series = game.options.next_series()
    title = "calendar.title-themed" if series.length == THEME else "calendar.title"
    name = _series_name(series.name, series.game)
    yield say(title, month=f"{year}-{month:02}", name=name, count=series.length)
    yield " ".join([padded(say("weekday." + day)[:3], 4) for day in WEEKDAYS]).rstrip()
    cells = [" " * 4] * weekday_of(day_number(year, month, 1))
    for day, state in enumerate(days.month(year, month), 1):
        cells.append(f"{day:2}{_SIGNS.get(state, ' ')} ")
    for first in range(0, len(cells), len(WEEKDAYS)):
        yield " ".join(cells[first : first + len(WEEKDAYS)]).rstrip()
    yield "   ".join([f"{_SIGNS[s]} {say('day.' + s)}" for s in ("won", "lost", "begun", "missed")])
    streak, longest = days.streaks()
    yield say("stats.daily-streak", streak=streak, best=max(streak, longest))
    yield say("calendar.how")


def restore(text: "Text", _: str) -> None:
    game = text.game
    game.changes += 1  # so that it is never done twice
    load(_GO_BACK)(game.store)
    game.has_round = False
    game.resume()
    for listener in game.listeners:
        listener.setting_changed("language")
    game.show()


def _series_name(pack: str, game: str) -> str:
    return pack if game == CLASSIC else f"{pack}, {game}"
