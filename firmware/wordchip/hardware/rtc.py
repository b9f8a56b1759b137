"""The chip's clock, which runs through resets and sleep and holds local time."""

from wordchip.clock import Clock, day_and_minute
from wordchip.rules.dates import date_of

if False:
    from machine import RTC


class BoardClock(Clock):
    def __init__(self, rtc: "RTC") -> None:
        super().__init__()
        self._rtc = rtc

    def now(self) -> tuple[int, int] | None:
        year, month, day, _weekday, hour, minute, _second, _fraction = self._rtc.datetime()
        return day_and_minute(year, month, day, hour, minute)

    def set(self, day: int, minute: int) -> None:
        year, month, date = date_of(day)
        self._rtc.datetime((year, month, date, 0, minute // 60, minute % 60, 0, 0))


def best_clock() -> Clock:
    """The unix port has a `machine` module, but no RTC in it."""
    import machine

    return BoardClock(machine.RTC()) if hasattr(machine, "RTC") else Clock()
