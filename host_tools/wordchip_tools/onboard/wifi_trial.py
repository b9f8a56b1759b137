"""Tries the network that `wordchip wifi` has stored. It is sent through the raw REPL."""

from wordchip.hardware.rtc import best_clock
from wordchip.radio.attempt import say
from wordchip.start import WIFI_FOLDER
from wordchip.wifi import Wifi


def try_network() -> None:
    """Prints what went wrong, if anything did. It is marked, since the driver may print too."""
    trouble = Wifi(WIFI_FOLDER, best_clock()).fetch(None)
    if trouble:
        print("trouble:", say(trouble, "en"))
