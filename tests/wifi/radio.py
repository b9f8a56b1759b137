"""`network` for MicroPython's unix port. It goes by ports/esp32/network_wlan.c."""

import time

STA_IF = 0
SSID = 'Café 📶 "it\'s" \\'
PASSWORD = " s3cret-ü'\"\\ "
JOINS_IN_MS = 200
mishaps = []  # how the next attempts end, or a function that they call

_CONNECTING, _GOT_IP = 1001, 1010
_ALWAYS_SHOWN = {201: 201, 202: 202, 205: 202, 210: 210, 211: 211, 212: 212}


class WLAN:
    """The reason for a disconnection stays until the next one, even through a new `connect`."""

    def __init__(self, interface):
        print("[driver loaded]")
        self._is_active = False
        self._retries = True
        self._reason = 0
        self._outcome = None  # of the attempt that is under way

    def active(self, is_active):
        print("[radio on]" if is_active else "[radio off]")
        self._is_active = is_active

    def config(self, reconnects):
        self._retries = {0: False, -1: True}[reconnects]

    def connect(self, ssid, password):
        assert self._is_active
        if self._outcome is not None:
            raise OSError("Wifi Internal Error")
        self._usual_outcome = 201 if ssid != SSID else 15 if password != PASSWORD else _GOT_IP
        self._attempt()

    def status(self):
        has_ended = time.ticks_ms() - self._began >= JOINS_IN_MS
        if has_ended and self._outcome not in (None, _CONNECTING):
            if self._outcome == _GOT_IP:
                return _GOT_IP
            self._reason, self._outcome = self._outcome, None
            if self._retries:
                self._attempt()
        if self._reason in _ALWAYS_SHOWN:
            return _ALWAYS_SHOWN[self._reason]
        return self._reason if self._outcome is None else _CONNECTING

    def isconnected(self):
        return self.status() == _GOT_IP

    def _attempt(self):
        self._began = time.ticks_ms()
        self._outcome = mishaps.pop(0) if mishaps else self._usual_outcome
        if callable(self._outcome):
            self._outcome()
