"""Local date and time, and milliseconds for timing input."""

import time

from wordchip.rules.dates import FIRST_YEAR, LAST_YEAR, MINUTES_IN_DAY, day_number

if False:
    from collections.abc import Callable

TICKS_MASK = 0x3FFF_FFFF  # a board's millisecond counter wraps here, every 12 days

if hasattr(time, "ticks_ms"):
    _milliseconds: "Callable[[], int]" = time.ticks_ms  # type: ignore[assignment]
else:

    def _milliseconds() -> int:
        return int(time.monotonic() * 1000)  # type: ignore[attr-defined]


def elapsed(now: int, earlier: int) -> int:
    return (now - earlier) & TICKS_MASK


def day_and_minute(
    year: int, month: int, day: int, hour: int, minute: int
) -> tuple[int, int] | None:
    """None for a clock that was never set: after power-on, a board's says 2000."""
    if not FIRST_YEAR <= year <= LAST_YEAR:
        return None
    return day_number(year, month, day), hour * 60 + minute


class Clock:
    """A computer's clock. Setting it moves only the game's idea of the date."""

    def __init__(self) -> None:
        self._minutes_ahead = 0

    def ticks(self) -> int:
        return _milliseconds() & TICKS_MASK

    def pause(self, milliseconds: int) -> None:
        """For the waits that hardware demands. Nothing else may block."""
        time.sleep(milliseconds / 1000)

    def now(self) -> tuple[int, int] | None:
        """The day's number and the minute in it, if they are known."""
        system = day_and_minute(*time.localtime()[:5])
        if system is None:
            return None
        return divmod(system[0] * MINUTES_IN_DAY + system[1] + self._minutes_ahead, MINUTES_IN_DAY)

    def today(self) -> int | None:
        now = self.now()
        return now[0] if now else None

    def set(self, day: int, minute: int) -> None:
        shown_day, shown_minute = self.now() or (day, minute)
        self._minutes_ahead += (day - shown_day) * MINUTES_IN_DAY + minute - shown_minute
