"""The line that is being typed: a guess, or a command."""

from wordchip.console.keys import BROKEN, IGNORED
from wordchip.limits import MAX_LINE
from wordchip.rules.message import Message


class Line:
    def __init__(self) -> None:
        self.end()

    def end(self) -> None:
        self.command = ""  # with its slash
        self.fault: Message | None = None  # why the line will be discarded
        self.keys = 0
        self.clear_letters()

    def clear_letters(self) -> None:
        self.waiting = b""  # letters from earlier lines
        self.typed = ""  # kept as text, since an accent may yet follow its letter

    def add(self, key: str) -> None:
        if self.fault:
            return
        self.keys += 1
        if key == BROKEN:
            self.fault = Message("line.not-utf8")
        elif self.keys > MAX_LINE:
            self.fault = Message("line.too-long", limit=MAX_LINE)
        elif key == IGNORED:
            pass
        elif self.command or key == "/":
            self.clear_letters()
            # A monitor with no line ending leaves a lone slash open, and the next one follows it.
            if key != "/" or self.command != "/":
                self.command += key
        else:
            self.typed += key

    def retype(self, text: str) -> None:
        """What a Backspace has left of the line."""
        if self.command:
            self.command = text
        else:
            self.waiting, self.typed = b"", text
        self.keys = len(text)
