"""Joins a Wi-Fi network."""

from wordchip import const
from wordchip.radio.patience import GaveUp, Patience

if False:
    from typing import Any

# ESP-IDF's reasons for a disconnection, which `status` passes on. Others are worth another try.
_NO_NETWORK = const(201)
_WRONG_PASSWORD = const((15, 202, 204))  # a wrong one mostly shows as a handshake that times out
_UNSUITABLE = const((210, 211, 212))  # the network is too weak, or is secured in another way
_FIRST_STATE = const(1000)  # from here on, a status is no such reason


def open_station() -> "Any":
    """This loads the driver. Some builds have no radio, and so no `network`."""
    import network

    return network.WLAN(network.STA_IF)


def join(station: "Any", ssid: str, password: str, patience: Patience) -> None:
    station.active(True)
    station.config(reconnects=0)  # while the driver tries again by itself, it hides the reason
    station.connect(ssid, password)
    while not station.isconnected():
        patience.wait("wifi.not-joined")
        status = station.status()
        if status == _NO_NETWORK:
            raise GaveUp("wifi.no-network")
        if status in _WRONG_PASSWORD:
            raise GaveUp("wifi.password")
        if status in _UNSUITABLE:
            raise GaveUp("wifi.not-joined")
        if status < _FIRST_STATE:
            station.connect(ssid, password)
