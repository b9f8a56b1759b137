"""A time zone as the list of its changes, which is all that a board needs of it."""

import bisect
import zoneinfo
from datetime import datetime, timedelta, timezone, tzinfo
from functools import partial

import tzlocal

from wordchip.rules.dates import FIRST_YEAR, LAST_YEAR, MINUTES_IN_DAY, day_number
from wordchip_tools.errors import ToolError

_DAY_ZERO = datetime(FIRST_YEAR - 1, 12, 31, tzinfo=timezone.utc)
_MINUTE = timedelta(minutes=1)
_ADVICE = "Give --zone a name such as Europe/Dublin."


def find_zone(name: str | None) -> tzinfo:
    """With no name, this computer's."""
    try:
        return tzlocal.get_localzone() if name is None else zoneinfo.ZoneInfo(name)
    except (LookupError, ValueError, OSError) as error:
        if name is None:
            raise ToolError(f"This computer's time zone cannot be told. {_ADVICE}") from error
        raise ToolError(f"There is no time zone '{name}'. {_ADVICE}") from error


def offsets(zone: tzinfo) -> dict[int, int]:
    """As `wordchip.radio.zone.Zone` takes them, for all the years that the game knows."""
    found = {0: (current := _offset(zone, 0))}
    for day in range(day_number(LAST_YEAR, 12, 31)):
        minutes = range(day * MINUTES_IN_DAY, (day + 1) * MINUTES_IN_DAY + 1)
        if _offset(zone, minutes[-1]) != current:
            current = _offset(zone, minutes[-1])
            first = bisect.bisect_left(minutes, True, key=partial(_has_offset, zone, current))
            found[minutes[first]] = current
    return found


def _offset(zone: tzinfo, utc: int) -> int:
    return ((_DAY_ZERO + utc * _MINUTE).astimezone(zone).utcoffset() or timedelta()) // _MINUTE


def _has_offset(zone: tzinfo, offset: int, utc: int) -> bool:
    return _offset(zone, utc) == offset
