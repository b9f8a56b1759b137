"""The game on a board, driven through its serial console."""

import contextlib
import datetime
import re
from collections.abc import Iterator

from wordchip_tools.device.link import repl
from wordchip_tools.device.link.errors import LineLostError
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError

PROMPT = re.compile(rb"\n(\d+/\d+|new)> ")
REPLY_TIMEOUT = 60  # seconds; the solver may think for a while

_EITHER_PROMPT = re.compile(PROMPT.pattern + rb"|\n>>> ")
_START_TIMEOUT = 30
_REPL_BANNER_LINES = 3  # with its prompt
_ANSI_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class GameConsole:
    """The game at its prompt. The board must have been restarted just before."""

    def __init__(self, line: SerialLine) -> None:
        self.line = line
        self.greeting, in_time = line.read_until(_EITHER_PROMPT, _START_TIMEOUT)
        self.last_reply = b""
        self.found_in_color = False
        if not PROMPT.search(self.greeting):
            raise ToolError(_why_no_game(self.greeting_lines, at_repl=in_time))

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
        self.line.read()
        self.line.write(text.encode() + b"\n")
        self.last_reply, in_time = self.line.read_until(_EITHER_PROMPT, REPLY_TIMEOUT)
        if not in_time:
            raise LineLostError(self.line.port)
        if not PROMPT.search(self.last_reply):
            raise ToolError("The game stopped. Run the command again, which restarts it.")
        return _plain_lines(self.last_reply)[1:-1]  # less the echo and the next prompt

    def setting(self, name: str, value: str = "") -> str:
        """Change a setting, or with no `value` just ask. Returns what it is now."""
        reply = self.send(f"/set {name} {value}".rstrip())
        for line in reply:
            if line.startswith(f"{name}: "):
                return line.removeprefix(f"{name}: ").partition("  ")[0]
        raise ToolError(f"The game refused to set its {name}: {' '.join(reply)}")

    def set_clock(self) -> None:
        """A board has no battery for its clock, so it learns the date from us."""
        self.setting("date", datetime.datetime.now().strftime("%Y-%m-%d %H:%M"))

    @property
    def greeting_lines(self) -> list[str]:
        return _plain_lines(self.greeting)

    @property
    def notices(self) -> list[str]:
        """What the game had to say between its two lines of greeting and the round."""
        lines = self.greeting_lines
        start = next((at for at, line in enumerate(lines) if line.startswith("wordchip ")), 0)
        rest = lines[start + 2 :]
        return rest[: rest.index("")] if "" in rest else []


def _plain_lines(output: bytes) -> list[str]:
    return _ANSI_CODE.sub("", output.decode(errors="replace")).replace("\r", "").split("\n")


def _why_no_game(lines: list[str], *, at_repl: bool) -> str:
    if not at_repl:
        return (
            "The game did not start: the board's boot.py or main.py is running something else. "
            "`wordchip flash` installs the game; a boot.py that never ends has to be removed."
        )
    said = [line for line in lines[:-_REPL_BANNER_LINES] if line]
    if not said:
        return "The game is not on this board. Install it with `wordchip flash`."
    cause = next((line for line in said if re.match(r"\w+Error\b", line)), said[-1])
    return f"The game did not start; the board said '{cause}'. `wordchip flash` mends its files."
