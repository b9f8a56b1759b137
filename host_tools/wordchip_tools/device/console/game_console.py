"""The game on a board, driven through its serial console."""

import contextlib
import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordchip_tools.device.link import repl
from wordchip_tools.device.link.errors import LineLostError
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.advice import COMMAND
from wordchip_tools.installer.console import Greeting, value_in

PROMPT = re.compile(rb"\n(\d+/\d+|new)> ")
REPLY_TIMEOUT = 60  # seconds; the solver may think for a while
START_TIMEOUT = 30

_EITHER_PROMPT = re.compile(PROMPT.pattern + rb"|\n>>> ")
_ANSI_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class Output(NamedTuple):
    raw: bytes
    lines: list[str]  # with no colour


def read_greeting(line: SerialLine) -> Output:
    """What a board that has just been restarted prints, up to any prompt or a timeout."""
    raw, _ = line.read_until(_EITHER_PROMPT, START_TIMEOUT)
    return Output(raw, _plain_lines(raw))


def send(line: SerialLine, text: str) -> Output:
    """Enter a command or a whole guess. The reply's lines lack the echo and the next prompt."""
    line.read()
    line.write(text.encode() + b"\n")
    raw, in_time = line.read_until(_EITHER_PROMPT, REPLY_TIMEOUT)
    if not in_time:
        raise LineLostError(line.port)
    if not PROMPT.search(raw):
        raise ToolError("The game stopped. Run the command again, which restarts it.")
    return Output(raw, _plain_lines(raw)[1:-1])


def local_now() -> str:
    return datetime.datetime.now().strftime("%Y-%m-%d %H:%M")


class GameConsole:
    """The game at its prompt. The board must have been restarted just before."""

    def __init__(self, line: SerialLine) -> None:
        self.line = line
        self.greeting, lines = read_greeting(line)
        self.last_reply = b""
        self.found_in_color = False
        if not PROMPT.search(self.greeting):
            raise ToolError(Greeting(lines).why_no_game(COMMAND["install"]))

    @classmethod
    @contextlib.contextmanager
    def open(cls, port: str, *, color: bool = False) -> Iterator["GameConsole"]:
        """Restart the game, which resumes its round, and set `color` for a `with` block."""
        with SerialLine(port) as line:
            repl.reach_prompt(line)
            repl.restart(line)
            game = cls(line)
            game.found_in_color = game.setting("color") == "on"
            if color == game.found_in_color:
                yield game
                return
            try:
                game.setting("color", "on" if color else "off")
                yield game
            finally:
                with contextlib.suppress(ToolError):
                    game.setting("color", "off" if color else "on")

    def send(self, text: str) -> list[str]:
        """Enter a command or a whole guess, and return the lines of the reply."""
        self.last_reply, lines = send(self.line, text)
        return lines

    def setting(self, name: str, value: str = "") -> str:
        """Change a setting, or with no `value` just ask. Returns what it is now."""
        return value_in(self.send(f"/set {name} {value}".rstrip()), name)

    def set_clock(self) -> None:
        """A board has no battery for its clock, so it learns the date from us."""
        self.setting("date", local_now())


def _plain_lines(output: bytes) -> list[str]:
    return _ANSI_CODE.sub("", output.decode(errors="replace")).replace("\r", "").split("\n")
