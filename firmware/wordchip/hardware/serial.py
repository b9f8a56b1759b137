"""The serial port, which MicroPython offers as standard input."""

import select
import sys

from wordchip import const

_CHUNK = const(128)


class SerialInput:
    """Reads bytes, not text: a text read blocks on half a character, and rewrites CR."""

    def __init__(self) -> None:
        self._stream = sys.stdin.buffer
        self._poller = select.poll()
        self._poller.register(self._stream, select.POLLIN)
        self._byte = bytearray(1)
        self._buffer = bytearray(_CHUNK)
        self._ended = False

    def read(self, timeout_ms: int) -> bytes | None:
        """What has arrived, waiting at most `timeout_ms` for the first byte. None at the end."""
        size = 0
        while not self._ended and size < _CHUNK and self.is_ready(0 if size else timeout_ms):
            if self._stream.readinto(self._byte):
                self._buffer[size] = self._byte[0]
                size += 1
            else:
                self._ended = True
        if size:
            return bytes(memoryview(self._buffer)[:size])
        return None if self._ended else b""

    def is_ready(self, timeout_ms: int) -> bool:
        return any(self._poller.ipoll(timeout_ms))  # unlike `poll`, it leaves no garbage
