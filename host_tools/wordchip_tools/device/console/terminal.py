"""This terminal, connected to the game on a board."""

import contextlib
import os
import re
import sys

from wordchip.limits import MAX_LINE
from wordchip_tools.device.console.game_console import PROMPT, REPLY_TIMEOUT, GameConsole
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.simulator.keyboard import Keyboard

_TICK_MS = 10
_LINE_END = re.compile(rb"\r\n?|\n")
_GETS_A_REPLY = re.compile(rb"[!-~\x80-\xff]")
# Seconds after which a line is taken to have no reply, as with an arrow key
# alone. A person must not be kept waiting; a pipe must not lose the reply.
_TIMEOUT_FOR_KEYS = 1
_TIMEOUT_FOR_A_PIPE = 5


def play_on_board(port: str) -> None:
    """Until Ctrl-C or the end of input. The game runs on afterwards, for the board's buttons."""
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    with GameConsole.open(port, color=color) as game:
        game.set_clock()
        with Keyboard() as keyboard, contextlib.suppress(KeyboardInterrupt):
            if sys.stdin.isatty():
                _show(b"Connected. Ctrl-C leaves.\n")
            _show(_opening(game))
            _Relay(game.line, keyboard).run()
        _show(b"\n")
        game.line.write(b"\b" * MAX_LINE)  # a half-typed command would swallow the next one


def _opening(game: GameConsole) -> bytes:
    """The greeting, but with the prompt that followed the setting of colour and date."""
    greeting = game.greeting.rpartition(b"\n")[0]
    if game.found_in_color and not game.greeting.endswith(b"new> "):
        greeting = greeting.rpartition(b"\n")[0]  # the alphabet above the prompt
    return greeting + b"\n" + game.last_reply.partition(b"date: ")[2].partition(b"\n")[2]


def _show(output: bytes) -> None:
    sys.stdout.buffer.write(output.replace(b"\r\n", b"\n"))
    sys.stdout.buffer.flush()


class _Relay:
    """Holds each line back until the last has been answered: a board buffers only 259 bytes."""

    def __init__(self, line: SerialLine, keyboard: Keyboard) -> None:
        self._line = line
        self._keyboard = keyboard
        self._unsent = b""
        self._typed = b""  # sent since the last line ending, less `?`, which needs none

    def run(self) -> None:
        while (keys := self._keyboard.read(_TICK_MS)) is not None:
            self._unsent += keys.replace(b"\x03", b"")
            while ending := _LINE_END.search(self._unsent):
                self._enter(self._unsent[: ending.start()])
                self._unsent = self._unsent[ending.end() :]
            if self._unsent and (not keys or sys.stdin.isatty()):
                self._line.write(self._unsent)
                self._typed = (self._typed + self._unsent.replace(b"?", b""))[-MAX_LINE:]
                self._unsent = b""
            _show(self._line.read())
        if not sys.stdin.isatty():
            self._enter(self._unsent)

    def _enter(self, rest: bytes) -> None:
        entered, self._typed = self._typed + rest, b""
        _show(self._line.read())
        self._line.write(rest + b"\n")
        if sys.stdin.isatty():
            timeout = _TIMEOUT_FOR_KEYS
        else:
            timeout = REPLY_TIMEOUT if b"/" in rest else _TIMEOUT_FOR_A_PIPE
        if _GETS_A_REPLY.search(entered):
            self._line.read_until(PROMPT, timeout, on_arrival=_show)
