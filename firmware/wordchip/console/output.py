"""Whole lines of output, and the prompt with its echo below them."""

from wordchip import const

if False:
    from collections.abc import Callable

_ERASE_LINE = const("\r\x1b[K")
_ERASE_LINE_ABOVE = const("\x1b[A\x1b[K")


class Output:
    def __init__(self, write: "Callable[[str], object]") -> None:
        self._write = write
        self._prompt = ""  # as it stands on the terminal, with the echo
        self._banner = False  # a line above the prompt, which goes when the prompt does

    @property
    def at_prompt(self) -> bool:
        return bool(self._prompt)

    def say(self, *lines: str) -> None:
        self.leave_prompt()
        for line in lines:
            self._write(line)
            self._write("\n")

    def prompt(self, text: str, banner: str = "") -> None:
        """Bring the prompt up to date. A `banner` needs a terminal that knows ANSI codes."""
        if not self._prompt:
            self._banner = bool(banner)
            if banner:
                self._write(banner + "\n")
        if text != self._prompt:
            kept = len(self._prompt)
            while not text.startswith(self._prompt[:kept]):
                kept -= 1
            self._write("\b \b" * (len(self._prompt) - kept) + text[kept:])
            self._prompt = text

    def leave_prompt(self, keep: bool = False) -> None:
        if self._prompt and self._banner:
            self._write(_ERASE_LINE + _ERASE_LINE_ABOVE + (self._prompt + "\n" if keep else ""))
        elif self._prompt:
            self._write("\n")
        self._prompt = ""
