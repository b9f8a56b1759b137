"""The clock and the save, as the page hands them in with each request."""

import os

from wordchip.clock import Clock, day_and_minute
from wordchip.saving.files import MAIN, exists, remove
from wordchip.saving.store import Store


class PageClock(Clock):
    """The WebAssembly port's own `localtime` is in UTC."""

    def __init__(self) -> None:
        super().__init__()
        self.local_time = [0] * 5  # year, month, day, hour and minute

    def now(self) -> tuple[int, int] | None:
        # A device whose clock was never set still gets a daily.
        return day_and_minute(*self.local_time) or (1, 0)


class SaveCopy:
    """The save's text as a file, which is what a Store works on. In a browser it is in memory."""

    def __init__(self, folder: str, text: str) -> None:
        self._path = folder + MAIN
        if not exists(folder):
            os.mkdir(folder)
        for name in os.listdir(folder):
            os.remove(f"{folder}/{name}")
        with open(self._path, "wb") as file:
            file.write(text.encode())
        self.store = Store(folder)
        self._writes = -1

    def changed_text(self) -> str | None:
        """The text, if the store has written since this was last asked."""
        has_written, self._writes = self.store.writes != self._writes, self.store.writes
        return _read(self._path) if has_written else None

    def take_damaged(self) -> str:
        """The text that the store has set aside, if any."""
        path = self._path + ".1"
        text = _read(path)
        remove(path)
        return text


def _read(path: str) -> str:
    if not exists(path):
        return ""
    with open(path, "rb") as file:
        data: bytes = file.read()
    return data.decode()
