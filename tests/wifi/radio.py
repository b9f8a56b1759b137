"""`network` for MicroPython's unix port. It goes by ports/esp32/network_wlan.c."""

import time

STA_IF = 0
SSID = 'Café 📶 "it\'s" \\'
PASSWORD = " s3cret-ü'\"\\ "
JOINS_IN_MS = 200
mishaps = []  # what `status` says of the next tries, or a function that they call


class WLAN:
    def __init__(self, interface):
        print("[driver loaded]")
        self._is_active = self._reports = False

    def active(self, is_active):
        print("[radio on]" if is_active else "[radio off]")
        self._is_active = is_active

    def config(self, reconnects):
        self._reports = reconnects == 0

    def connect(self, ssid, password):
        assert self._is_active
        self._began = time.ticks_ms()
        self._result = 201 if ssid != SSID else 15 if password != PASSWORD else 1010
        if mishaps:
            self._result = mishaps.pop(0)
        if callable(self._result):
            self._result()

    def status(self):
        is_hidden = self._result < 200 and not self._reports
        return 1001 if is_hidden or time.ticks_ms() - self._began < JOINS_IN_MS else self._result

    def isconnected(self):
        return self.status() == 1010
