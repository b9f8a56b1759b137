"""Calendar days as numbers, without `time`: its epoch differs between boards and computers."""

from wordchip.rules.message import Refusal

FIRST_YEAR = 2022  # its 1 January is day 1
LAST_YEAR = 2099  # until then, every fourth year is a leap year
MINUTES_IN_DAY = 24 * 60


def days_in_month(year: int, month: int) -> int:
    if month == 2:
        return 28 if year % 4 else 29
    return 30 if month in (4, 6, 9, 11) else 31


def day_number(year: int, month: int, day: int) -> int:
    leap_days = (year - 1) // 4 - (FIRST_YEAR - 1) // 4
    earlier_months = sum(days_in_month(year, earlier) for earlier in range(1, month))
    return 365 * (year - FIRST_YEAR) + leap_days + earlier_months + day


def date_of(number: int) -> tuple[int, int, int]:
    year, month = FIRST_YEAR + number // 367, 1
    number -= day_number(year, 1, 0)
    while number > days_in_month(year, month):
        number -= days_in_month(year, month)
        year, month = (year + 1, 1) if month == 12 else (year, month + 1)
    return year, month, number


def format_date(number: int) -> str:
    year, month, day = date_of(number)
    return f"{year}-{month:02}-{day:02}"


def format_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def parse_date(text: str) -> int:
    fields = _numbers(text, "-")
    if len(fields) != 3:
        raise Refusal("date.form")
    year, month, day = fields
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise Refusal("date.range", first=FIRST_YEAR, last=LAST_YEAR)
    if not (1 <= month <= 12 and 1 <= day <= days_in_month(year, month)):
        raise Refusal("date.no-such-day", date=text)
    return day_number(year, month, day)


def parse_time(text: str) -> int:
    """Minutes since midnight."""
    fields = _numbers(text, ":")
    if len(fields) != 2 or fields[0] > 23 or fields[1] > 59:
        raise Refusal("date.time-form")
    return fields[0] * 60 + fields[1]


def whole_number(text: str) -> int | None:
    """The value of plain digits. `int` alone would also take signs, `_` and other scripts."""
    return int(text) if text.encode().isdigit() else None


def _numbers(text: str, separator: str) -> list[int]:
    fields = text.split(separator)
    numbers = [number for number in map(whole_number, fields) if number is not None]
    return numbers if len(numbers) == len(fields) else []
