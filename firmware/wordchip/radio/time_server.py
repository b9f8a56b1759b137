"""Asks a time server, by SNTP (RFC 4330).

MicroPython's `ntptime` believes any reply, and cannot be stopped while it looks up the name.
"""

import _thread
import os
import select
import socket

from wordchip import const
from wordchip.radio.waiter import GaveUp, Waiter
from wordchip.rules.dates import LAST_YEAR, MINUTES_IN_DAY, day_number

if False:
    from typing import Any

_PACKET_SIZE = const(48)
_REQUEST = const(b"\x23")  # version 4, from a client
_FROM_A_SERVER = const(4)
_NOT_SYNCHRONISED = const(3)
_LAST_STRATUM = const(15)  # steps from a reference clock; a 0 there means "go away"
_ECHO = const(24)  # where a reply repeats the request's timestamp
_TIMESTAMP = const(40)  # four bytes of seconds, and four of their fraction
_DAYS_FROM_1900 = const(44_559)  # to our day 0


def ask_time(server: str, port: int, waiter: Waiter) -> int:
    """UTC, in minutes since day 0 began.

    It asks once: RFC 4330 allows one request in 15 seconds, and the timeout is shorter than that.
    """
    address = _look_up(server, port, waiter)
    token = os.urandom(8)  # in place of our time, so that only an answer to this request passes
    request = _REQUEST + bytes(_TIMESTAMP - 1) + token
    line = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    poller = select.poll()
    poller.register(line, select.POLLIN)
    try:
        line.sendto(request, address)
        while not poller.poll(0):
            waiter.wait("wifi.no-reply")
        return _minutes_in(line.recv(_PACKET_SIZE), token)
    except OSError:
        raise GaveUp("wifi.no-reply")
    finally:
        line.close()


def _look_up(server: str, port: int, waiter: Waiter) -> "Any":
    """In a thread, since `getaddrinfo` has no time limit and is deaf to Ctrl-C."""
    found: list[Any] = []

    def look() -> None:
        try:
            found.append(socket.getaddrinfo(server, port, socket.AF_INET, socket.SOCK_DGRAM)[0][-1])
        except OSError:
            found.append(None)

    _thread.start_new_thread(look, ())
    while not found:
        waiter.wait("wifi.no-reply")
    if not found[0]:
        raise GaveUp("wifi.no-reply")
    return found[0]


def _minutes_in(reply: bytes, token: bytes) -> int:
    seconds = int.from_bytes(reply[_TIMESTAMP : _TIMESTAMP + 4], "big")
    # The count wraps in 2036. These are long integers on a board, which is no harm just once.
    minutes = (seconds - _DAYS_FROM_1900 * MINUTES_IN_DAY * 60) % (1 << 32) // 60
    is_valid = (
        len(reply) == _PACKET_SIZE
        and reply[_ECHO : _ECHO + len(token)] == token
        and reply[0] & 7 == _FROM_A_SERVER
        and reply[0] >> 6 != _NOT_SYNCHRONISED
        and 0 < reply[1] <= _LAST_STRATUM
        and seconds != 0
        and 1 < minutes // MINUTES_IN_DAY < day_number(LAST_YEAR, 12, 31)  # in every time zone
    )
    if not is_valid:
        raise GaveUp("wifi.bad-reply")
    return minutes
