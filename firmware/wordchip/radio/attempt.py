"""One try at setting the clock by Wi-Fi, with a note of how it went."""

from wordchip import const
from wordchip.clock import Clock
from wordchip.loader import keep, resident
from wordchip.radio.station import join, open_station
from wordchip.radio.time_server import ask_time
from wordchip.radio.waiter import GaveUp, Waiter
from wordchip.radio.zone import Zone
from wordchip.rules.dates import MINUTES_IN_DAY

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.hardware.device import Device
    from wordchip.loader import Entry
    from wordchip.messages.catalogue import Languages

# As an entry of its own it loads without the game, which would leave the radio no room.
_LANGUAGES: "Entry[type[Languages]]" = resident("messages.catalogue:Languages")

_FRESH_DAYS = const(3)  # the chip's clock drifts while it sleeps
_DAYS_TO_RETRY = const(1)  # while the date is known


def attempt(
    network: "dict[str, Any]",
    clock: Clock,
    device: "Device | None",
    note: "Callable[[str, int], None]",
) -> str:
    """Returns the key of what went wrong, or nothing. An Exception means that the radio is unused.

    `note` keeps that key for the next start, with the minutes until another attempt is due.
    """
    waiter = Waiter(clock, device)
    ssid, password = network["ssid"], network["password"]
    server, port, zone = network["server"], network["port"], Zone(network["zone"])

    # Written first, since the radio's current can be too much for a weak battery.
    outcome, fresh_minutes = "wifi.radio", _DAYS_TO_RETRY * MINUTES_IN_DAY
    note(outcome, fresh_minutes)
    try:
        waiter.show_splash()
        station = open_station()
        try:
            join(station, ssid, password, waiter)
            utc = ask_time(server, port, waiter)
        finally:
            station.active(False)
        clock.set(*divmod(utc + zone.offset(utc), MINUTES_IN_DAY))
        outcome, fresh_minutes = "", zone.steady_minutes(utc, _FRESH_DAYS * MINUTES_IN_DAY)
    except GaveUp as reason:
        outcome = reason.key
    except KeyboardInterrupt:
        outcome = ""
        if waiter.tool_is_calling():
            raise
    except Exception:  # the driver's errors are of many kinds, and the note already reports it
        pass
    finally:
        try:
            note(outcome, fresh_minutes)
        except OSError:
            pass  # the first note stands
    return outcome


def say(key: str, language: str) -> str:
    languages = keep(_LANGUAGES)()
    sentence = languages.catalogue(language).say(key)
    languages.close()
    return sentence
