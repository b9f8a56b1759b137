"""Picking a date, and telling the board what day it is."""

from wordchip import const
from wordchip.rules import dates
from wordchip.screen import routes
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, go_to

if False:
    from collections.abc import Callable

    from wordchip.screen.widgets.page import Action

_FIRST_OFFER = const((2026, 12, 25))
_WEEKDAYS = const(("fri", "sat", "sun", "mon", "tue", "wed", "thu"))  # from day 0


def ask_date(context: Context, title: str, done: "Callable[[int], Next | None]") -> Next:
    def finish(values: list[int]) -> Next | None:
        return done(dates.parse_date("-".join(map(str, values))))

    known = context.game.clock.today() or context.game.last_day
    year, month, day = dates.date_of(known) if known else _FIRST_OFFER
    fields = [
        ("picker.year", min(year, dates.LAST_YEAR), dates.FIRST_YEAR, dates.LAST_YEAR),
        ("picker.month", month, 1, 12),
        ("picker.day", day, 1, 31),
    ]
    return go_to(routes.PICKER, title, fields, finish)


def set_clock(context: Context, then: "Action | None" = None) -> Next:
    """The hour is asked for too, so that the next daily comes at midnight."""

    def ask_hour(day: int) -> Next:
        def finish(values: list[int]) -> Next:
            context.game.set_date(day, values[0] * 60)
            return Next(then=then)

        now = context.game.clock.now()
        hour = ("picker.hour", now[1] // 60 if now else 12, 0, 23)
        return go_to(routes.PICKER, "picker.time-now", [hour], finish)

    return ask_date(context, "picker.today", ask_hour)


class _LikelyDates(Menu):
    """After a power loss it is most often the next day, so that is one press away."""

    def __init__(self, context: Context, then: "Action") -> None:
        super().__init__(context, "picker.today", "picker.why-today")
        self._then = then

    def make_items(self) -> list[Item]:
        last, say = self.context.game.last_day, self.context.say
        other = Next(close=True, then=lambda: set_clock(self.context, self._then))
        return [
            self._item(min(last + 1, dates.day_number(dates.LAST_YEAR, 12, 31))),
            self._item(last),
            Item(say("picker.other-day"), lambda: other),
        ]

    def _item(self, day: int) -> Item:
        def confirm() -> Next:
            self.context.game.set_date(day, self.context.game.last_minute)
            return Next(close=True, then=self._then)

        weekday = self.context.say("weekday." + _WEEKDAYS[day % len(_WEEKDAYS)])
        return Item(dates.format_date(day), confirm, weekday)


def with_date(context: Context, action: "Action") -> Menu | Next | None:
    """Do `action`, asking for today's date first if the board does not know it."""
    if context.game.clock.today() is not None:
        return action()
    return _LikelyDates(context, action) if context.game.last_day else set_clock(context, action)
