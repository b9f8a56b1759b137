"""This computer's standard input, read key by key as a board reads its serial port."""

import os
import queue
import sys
import threading
from contextlib import ExitStack

_END_OF_INPUT = (b"\x04", b"\x1a")  # Ctrl-D, and Ctrl-Z as on Windows
_CHUNK = 1024


class Keyboard:
    """A context manager. In a terminal it turns echo and line editing off; Ctrl-C still works."""

    def __init__(self) -> None:
        self._is_terminal = os.isatty(0)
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
        data = b"start"
        while data:
            data = _console_key() if self._is_terminal else os.read(0, _CHUNK)
            self._chunks.put(data)


def _console_key() -> bytes:
    if sys.platform != "win32":
        raise NotImplementedError
    import _thread
    import msvcrt

    key = msvcrt.getwch()
    if key == "\x03":
        _thread.interrupt_main()
    # Arrow and function keys come as a prefix and a code. 0xE0 on its own is the letter à.
    elif key == "\0" or (key == "\xe0" and msvcrt.kbhit()):
        msvcrt.getwch()
        return b"\0"
    return key.encode(errors="replace")
