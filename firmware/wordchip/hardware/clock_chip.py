"""A BM8563 or PCF8563, which keeps the date while the board is off."""

from wordchip import const
from wordchip.hardware.rtc import BoardClock
from wordchip.rules.dates import days_in_month

if False:
    from typing import Any

_ADDRESS = const(0x51)
_CONTROL = const(0)  # a register; 0 in it lets the clock run
_TIME = const(2)  # the first of seven: second, minute, hour, day, weekday, month, year
_LOST_POWER = const(0x80)  # in the seconds
_DIGIT_BITS = const(b"\x7f\x7f\x3f\x3f\x07\x1f\xff")  # the other bits of each may hold anything
_CENTURY = const(2000)


class KeptClock(BoardClock):
    """The game reads the processor's own clock. The chip only carries it over a power cut."""

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", plain_clock: object) -> None:
        super().__init__(machine.RTC())
        self._bus = machine.SoftI2C(scl=machine.Pin(wiring["scl"]), sda=machine.Pin(wiring["sda"]))
        if self.now():  # the power stayed on, and a tool such as mpremote may have set the time
            self._store()
        else:
            self._recall()

    def set(self, day: int, minute: int) -> None:
        super().set(day, minute)
        self._store()

    def _store(self) -> None:
        year, month, day, weekday, hour, minute, second, _fraction = self._rtc.datetime()
        values = (second, minute, hour, day, (weekday + 1) % 7, month, year - _CENTURY)
        try:
            self._bus.writeto_mem(_ADDRESS, _CONTROL, b"\0")
            self._bus.writeto_mem(_ADDRESS, _TIME, bytes([v // 10 << 4 | v % 10 for v in values]))
        except OSError:
            pass  # without the chip, the game asks for the date, as on any other board

    def _recall(self) -> None:
        try:
            registers = self._bus.readfrom_mem(_ADDRESS, _TIME, len(_DIGIT_BITS))
        except OSError:
            return
        digits = [register & bits for register, bits in zip(registers, _DIGIT_BITS)]
        second, minute, hour, day, _weekday, month, year = [(d >> 4) * 10 + d % 16 for d in digits]
        year += _CENTURY
        is_time = second < 60 and minute < 60 and hour < 24
        is_date = 1 <= month <= 12 and 1 <= day <= days_in_month(year, month)
        if is_time and is_date and not registers[0] & _LOST_POWER:
            self._rtc.datetime((year, month, day, 0, hour, minute, second, 0))
