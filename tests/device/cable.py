"""Serial ports for tests to put between the tools and a board."""

import contextlib
import os
import select
import socket
import threading

import pytest


class Port:
    """A pseudo-terminal served by a thread. Subclasses say what becomes of the host's bytes."""

    def __init__(self):
        self.board = None  # an open descriptor, whose output goes to the host
        self.sent = bytearray()
        self._plugged_in = True

    def __enter__(self):
        self._ends = contextlib.ExitStack()
        self._open()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self.unplug()
        self._thread.join()

    def unplug(self):
        self._plugged_in = False

    def attach(self, port):
        self.board = os.open(port, os.O_RDWR | os.O_NOCTTY)

    def detach(self):
        if self.board is not None:
            os.close(self.board)
        self.board = None

    def to_host(self, data):
        while data and self._plugged_in:
            if select.select([], [self._host], [], 0.02)[1]:
                with contextlib.suppress(BlockingIOError):
                    data = data[os.write(self._host, data) :]

    def from_host(self, data):
        raise NotImplementedError

    def _open(self):
        tty = pytest.importorskip("tty", reason="needs a pseudo-terminal", exc_type=ImportError)
        self._host, self._far_end = os.openpty()
        tty.setraw(self._far_end)
        os.set_blocking(self._host, False)
        self.port = os.ttyname(self._far_end)
        self._ends.callback(os.close, self._host)
        self._ends.callback(os.close, self._far_end)

    def _serve(self):
        with self._ends, contextlib.suppress(ConnectionError):
            while self._plugged_in:
                sources = [self._host] if self.board is None else [self._host, self.board]
                ready = select.select(sources, [], [], 0.02)[0]
                if self.board in ready:
                    self.to_host(os.read(self.board, 4096))
                if self._host in ready:
                    if not (data := os.read(self._host, 4096)):
                        break
                    self.sent += data
                    self.from_host(data)
        self.detach()


class Cable(Port):
    """Counts what the host sends. It is pulled out once `cut_when(sent)` holds."""

    def __init__(self, board_port, cut_when=lambda sent: False, tamper=lambda data: data):
        super().__init__()
        self.attach(board_port)
        self._cut_when = cut_when
        self._tamper = tamper

    def from_host(self, data):
        if self._cut_when(self.sent):
            self.unplug()
        else:
            os.write(self.board, self._tamper(data))


class NetworkCable(Cable):
    """The same as a socket:// URL, good for one connection."""

    def _open(self):
        self._server = self._ends.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._server.settimeout(60)
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"

    def _serve(self):
        self._host = self._ends.enter_context(self._server.accept()[0]).fileno()
        super()._serve()
