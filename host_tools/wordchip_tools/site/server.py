"""Serves a folder to this computer alone. A browser runs no WebAssembly page from `file:`."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Python asks the system for these, and Windows often has them wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def do_GET(self) -> None:
        del self.headers["If-Modified-Since"]  # it misses a change within the same second
        super().do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Yields the address. With port 0, the system chooses a free one."""
    with ThreadingHTTPServer((HOST, port), partial(_Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()
