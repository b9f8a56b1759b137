"""The line that is being typed: a guess, or a command."""

from wordchip.console.keys import BROKEN, IGNORED
from wordchip.limits import MAX_LINE
from wordchip.pack.alphabet import Alphabet
from wordchip.rules.message import Message


class Line:
    def __init__(self) -> None:
        self.command = ""  # with its slash
        self.fault: Message | None = None  # why the line will be discarded
        self.keys = 0
        self._waiting = b""  # letters from earlier lines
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

    def letters(self, alphabet: Alphabet) -> bytes:
        return self._waiting + alphabet.encode(self.typed)

    def backspace(self, alphabet: Alphabet, shown: bytes) -> None:
        """`shown` are the letters that the player sees, of which the last goes."""
        if self.command:
            self.command = self.command[:-1]
            self.keys = len(self.command)
        else:
            kept = shown[:-1]
            self.clear_letters()
            self.typed = alphabet.exact_text(kept)  # an L may yet become an LL
            self.keys = len(kept)

    def end(self, still_waiting: bytes = b"") -> None:
        self._settle(still_waiting)
        self.command = ""
        self.fault = None
        self.keys = 0

    def clear_letters(self) -> None:
        self._settle(b"")

    def _settle(self, letters: bytes) -> None:
        self._waiting = letters
        self.typed = ""
