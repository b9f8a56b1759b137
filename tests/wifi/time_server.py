"""A time server on loopback, which answers as it is told to."""

import socket
import struct
import threading
from datetime import datetime, timedelta, timezone

EPOCH = datetime(1900, 1, 1, tzinfo=timezone.utc)


class TimeServer:
    def __init__(self):
        self.utc = "2031-01-15 13:30"
        self.alter = lambda reply: reply  # None stands for a packet that is lost
        self.requests = []
        self.asked = threading.Event()
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._socket.sendto(b"", self._socket.getsockname())
        self._thread.join()
        self._socket.close()

    def _serve(self):
        while True:
            request, sender = self._socket.recvfrom(100)
            if not request:
                return
            self.requests.append(request)
            self.asked.set()
            seconds = (datetime.fromisoformat(self.utc + "+00:00") - EPOCH) // timedelta(seconds=1)
            now = struct.pack(">II", seconds % 2**32, 0)
            # No leap second, version 4, a server; stratum 2; then the four timestamps.
            reply = b"\x24\x02" + bytes(14) + now + request[40:] + now + now
            self._socket.sendto(self.alter(reply) or b"lost", sender)
