"""Joins a Wi-Fi network."""

from wordchip import const
from wordchip.radio.waiter import GaveUp, Waiter

if False:
    from typing import Any

# ESP-IDF's reasons for a disconnection, which `status` passes on.
_NO_NETWORK = const(201)
_REFUSED = const((15, 202, 204))  # a wrong password mostly shows as a handshake that times out
_UNSUITABLE = const((210, 211, 212))  # the network is too weak, or is secured in another way
_FIRST_STATE = const(1000)  # from here on, a status is no such reason
_UNTIL_JOINED = const(-1)


def open_station() -> "Any":
    """This loads the driver. Some builds have no radio, and so no `network`."""
    import network

    return network.WLAN(network.STA_IF)


def join(station: "Any", ssid: str, password: str, waiter: Waiter) -> None:
    """Many routers refuse a first attempt even with the right password, so a refusal is retried."""
    station.active(True)
    station.config(reconnects=0)  # while the driver retries by itself, it hides most reasons
    station.connect(ssid, password)
    timeout_key, is_retrying = "wifi.not-joined", False
    while not station.isconnected():
        waiter.wait(timeout_key)
        status = station.status()
        if status == _NO_NETWORK and not is_retrying:
            raise GaveUp("wifi.no-network")
        if status in _UNSUITABLE and not is_retrying:
            raise GaveUp("wifi.not-joined")
        if status in _REFUSED:
            timeout_key = "wifi.password"
        if status < _FIRST_STATE and not is_retrying:
            # `status` keeps the old reason during a new attempt, so only the driver can tell
            # when to make the next one.
            is_retrying = True
            station.config(reconnects=_UNTIL_JOINED)
            station.connect(ssid, password)
