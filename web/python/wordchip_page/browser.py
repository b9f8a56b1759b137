"""The clock and the save, as the page hands them in with each request."""

from wordchip.saving.save_file import FILE_NAME, SaveFile

from wordchip.clock import Clock, day_and_minute


class PageClock(Clock):
    """The WebAssembly port's own `localtime` is in UTC."""

    def __init__(self) -> None:
        super().__init__()
        self.local_time = [0] * 5  # year, month, day, hour and minute

    def now(self) -> tuple[int, int] | None:
        # A device whose clock was never set still gets a daily.
        return day_and_minute(*self.local_time) or (1, 0)


class PageSave(SaveFile):
    """Only a copy. The page puts it into the browser's storage, and warns if that fails."""

    def __init__(self, text: str = "") -> None:
        super().__init__(FILE_NAME)
        self.text = text
        self.damaged = ""  # what was set aside, until the page takes it

    def read(self) -> bytes:
        return self.text.encode()

    def write(self, data: bytes | bytearray) -> None:
        self.text = data.decode()

    def set_aside(self) -> str:
        self.damaged, self.text = self.text, ""
        return self.path + ".1"
