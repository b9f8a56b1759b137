"""This computer's standard input, read key by key as a board reads its serial port."""

import _thread
import importlib
import os
import queue
import sys
import threading
from contextlib import ExitStack
from typing import Protocol

_END_OF_INPUT = (b"\x04", b"\x1a")  # Ctrl-D, and Ctrl-Z as on Windows
_CHUNK = 1024
_IGNORED_KEY = b"\0"  # the game ignores it, and no bytes at all would end the input


class WindowsConsole(Protocol):
    """What we use of the module `msvcrt`."""

    def getwch(self) -> str: ...
    def ungetwch(self, char: str, /) -> None: ...


class Keyboard:
    """A context manager. In a terminal it turns echo and line editing off; Ctrl-C still works."""

    def __init__(self) -> None:
        self._is_terminal = _input_is_a_terminal()
        self._cleanup = ExitStack()
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=16)
        self._ended = False

    def __enter__(self) -> "Keyboard":
        if sys.platform == "win32":
            os.system("")  # as a side effect, the console starts to honour ANSI codes
            threading.Thread(target=self._pump, daemon=True).start()
        elif self._is_terminal:
            import termios
            import tty

            self._cleanup.callback(termios.tcsetattr, 0, termios.TCSADRAIN, termios.tcgetattr(0))
            tty.setcbreak(0, termios.TCSANOW)
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def read(self, timeout_ms: int) -> bytes | None:
        """What has been typed, waiting at most `timeout_ms` for it. None at the end of input."""
        data = b"" if self._ended else self._next_chunk(timeout_ms / 1000)
        if data is None:
            return b""
        self._ended = not data
        if self._is_terminal and data.endswith(_END_OF_INPUT):
            data, self._ended = data[:-1], True
        return data or None

    def _next_chunk(self, timeout: float) -> bytes | None:
        if sys.platform == "win32":
            try:
                return self._chunks.get(timeout=timeout)
            except queue.Empty:
                return None
        import select

        return os.read(0, _CHUNK) if select.select([0], [], [], timeout)[0] else None

    def _pump(self) -> None:
        """Windows cannot wait on a console or a pipe with a time limit, so a thread does."""
        console = importlib.import_module("msvcrt")
        while True:
            data = console_key(console) if self._is_terminal else os.read(0, _CHUNK)
            self._chunks.put(data)
            if not data:
                return


def _input_is_a_terminal() -> bool:
    if sys.platform == "win32":  # where `isatty` holds for NUL too
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return os.isatty(0)


def console_key(console: WindowsConsole) -> bytes:
    """Wait for a key. Arrow and function keys come as a prefix and a code, and are ignored."""
    key = console.getwch()
    if key == "\x03":
        _thread.interrupt_main()
    elif key == "\0" or (key == "\xe0" and _holds_a_code(console)):
        console.getwch()
        return _IGNORED_KEY
    return key.encode(errors="ignore") or _IGNORED_KEY  # half of an emoji has no encoding


def _holds_a_code(console: WindowsConsole) -> bool:
    """Tells the prefix 0xE0 from the letter à, which has the same number.

    The C runtime keeps an arrow's code in its one place for a key that was put back, where
    `kbhit` does not look. So we ask whether that place is free, by putting a key there.
    """
    try:
        console.ungetwch(" ")
    except OSError:
        return True
    console.getwch()
    return False
