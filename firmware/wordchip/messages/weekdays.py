"""The days of the week, as the keys of their `weekday.*` messages end."""

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def weekday_of(day: int) -> int:
    """0 for a Monday. Day 1 was a Saturday."""
    return (day + 4) % len(WEEKDAYS)
