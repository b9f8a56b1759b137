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
        self._ended = False

    def read(self, timeout_ms: int) -> bytes | None:
        """What has arrived, waiting at most `timeout_ms` for the first byte. None at the end."""
        data = bytearray()
        while not self._ended and len(data) < _CHUNK and self._poller.poll(timeout_ms):
            if self._stream.readinto(self._byte):
                data.append(self._byte[0])
            else:
                self._ended = True
            timeout_ms = 0
        return None if self._ended and not data else bytes(data)
