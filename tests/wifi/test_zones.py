from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from wordchip.radio.zone import Zone
from wordchip.rules.dates import MINUTES_IN_DAY, day_number
from wordchip_tools.device.wifi.zone import offsets

MINUTE = timedelta(minutes=1)


def minutes(year, month, day, hour=0):
    return day_number(year, month, day) * MINUTES_IN_DAY + hour * 60


@pytest.mark.parametrize(
    "name",
    [
        "Australia/Sydney",  # in the south
        "Europe/Dublin",  # whose standard time is its summer's
        "Asia/Jerusalem",  # changes at hour 26
        "America/Nuuk",  # and at hour -1
        "Australia/Lord_Howe",  # by half an hour
        "Africa/Casablanca",  # by the moon
        "Asia/Kathmandu",
    ],
)
def test_the_board_agrees_with_zoneinfo_at_every_change_and_between(name):
    changes = offsets(ZoneInfo(name))
    zone = Zone({str(start): offset for start, offset in changes.items()})
    around = [start + step for start in list(changes)[1:] for step in (-1, 0)]
    for utc in [*around, *range(0, minutes(2099, 12, 31), 100_003)]:
        moment = datetime(2021, 12, 31, tzinfo=timezone.utc) + utc * MINUTE
        assert zone.offset(utc) * MINUTE == moment.astimezone(ZoneInfo(name)).utcoffset()


def test_sydneys_summer_begins_in_october():
    zone = Zone(offsets(ZoneInfo("Australia/Sydney")))
    change = minutes(2025, 10, 4, 16)
    assert (zone.offset(change - 1), zone.offset(change)) == (600, 660)
    assert (zone.steady_minutes(change - 90, 999), zone.steady_minutes(change, 999)) == (90, 999)
