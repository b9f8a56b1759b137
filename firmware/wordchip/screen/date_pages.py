"""Picking a date, and telling the board what day it is."""

from wordchip import const
from wordchip.rules import dates
from wordchip.screen.widgets import Picker

if False:
    from collections.abc import Callable

    from wordchip.screen.handheld import Handheld

_FIRST_OFFER = const((2026, 12, 25))


def ask_date(handheld: "Handheld", title: str, done: "Callable[[int], None]") -> None:
    def finish(values: list[int]) -> None:
        done(dates.parse_date("-".join(map(str, values))))

    known = handheld.game.clock.today() or handheld.game.progress.last_day
    year, month, day = dates.date_of(known) if known else _FIRST_OFFER
    years = ("Year", min(year, dates.LAST_YEAR), dates.FIRST_YEAR, dates.LAST_YEAR)
    fields = [years, ("Month", month, 1, 12), ("Day", day, 1, 31)]
    handheld.open_page(Picker(handheld, title, fields, finish))


def set_clock(handheld: "Handheld", then: "Callable[[], None] | None" = None) -> None:
    """The hour is asked for too, so that the next daily comes at midnight."""

    def ask_hour(day: int) -> None:
        def finish(values: list[int]) -> None:
            handheld.game.set_date(day, values[0] * 60)
            if then:
                then()

        now = handheld.game.clock.now()
        hours = ("Hour", now[1] // 60 if now else 12, 0, 23)
        handheld.open_page(Picker(handheld, "Time now", [hours], finish))

    ask_date(handheld, "Today's date", ask_hour)


def with_date(handheld: "Handheld", action: "Callable[[], None]") -> None:
    if handheld.game.clock.today() is None:
        set_clock(handheld, action)
    else:
        action()
