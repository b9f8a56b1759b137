"""Running code on a board and handling its files, through mpremote's raw REPL."""

import base64
import contextlib
import functools
import hashlib
import io
import json
import struct
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from mpremote.transport import TransportError

from wordchip_tools.device.link import repl
from wordchip_tools.device.link.errors import (
    BoardFileError,
    BoardFullError,
    BoardMemoryError,
    GarbledError,
    LineLostError,
    NoMicroPythonError,
    ScriptError,
)
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.runtime import PROBE, Runtime
from wordchip_tools.resources import ONBOARD

AGENTS = (ONBOARD / "file_agent.py", ONBOARD / "update_agent.py")

# Pieces go deflated and in base64: a fraction of the escaped bytes that `mpremote cp` sends.
_PIECE_BITS = 12
_PIECE = 1 << _PIECE_BITS
_FILE_TIMEOUT = 20  # seconds of silence
_ENOSPC = 28  # the board's number, which need not be this computer's


class BoardLink:
    """A board with its program stopped. Paths are relative to the board's root folder."""

    def __init__(self, line: SerialLine) -> None:
        self.line = line
        self._agent_sent = False
        repl.reach_prompt(line)
        # The soft reset frees the heap and drops open files. It runs boot.py, which may not end.
        if not self._enter_raw_repl(soft_reset=True):
            repl.reach_prompt(line)
            if not self._enter_raw_repl(soft_reset=False):
                raise NoMicroPythonError(line.port)
        self.runtime = Runtime(self._answer(PROBE))

    @classmethod
    @contextlib.contextmanager
    def open(cls, port: str) -> Iterator["BoardLink"]:
        """Stop the board's program for the length of a `with` block, then start it again."""
        with SerialLine(port) as line:
            link = cls(line)
            try:
                yield link
            except BaseException as error:
                link.restart_after(error)
                raise
            repl.restart(line)

    def restart_after(self, error: BaseException) -> None:
        """Leave the board running its main.py if it can still be reached."""
        if not isinstance(error, LineLostError):
            with contextlib.suppress(ToolError):
                if repl.interrupt(self.line, repl.PROMPT_TIMEOUT):
                    repl.restart(self.line)

    def run(self, script: str, *, timeout: float = _FILE_TIMEOUT) -> str:
        """What `script` prints. `timeout` is the longest silence allowed, in seconds."""
        try:
            with self.line.watched():
                output, complaint = self.line.transport.exec_raw(script, timeout=timeout)
        except (TransportError, struct.error) as error:
            raise LineLostError(self.line.port) from error
        if complaint:
            raise ScriptError(complaint.decode(errors="replace"))
        return str(output.decode(errors="replace").replace("\r\n", "\n"))

    def call(self, function: str, *arguments: object) -> Any:
        """The value of a function in one of the AGENTS."""
        if not self._agent_sent:
            for agent in AGENTS:
                self.run(agent.read_text("utf-8"))
            self._agent_sent = True
        answer = self._answer(f"reply(lambda: {function}(*{arguments!a}))")
        if "value" in answer:
            return answer["value"]
        if "out_of_memory" in answer:
            raise BoardMemoryError
        if answer.get("errno") == _ENOSPC:
            raise BoardFullError
        raise BoardFileError(answer.get("errno"))

    def entries(self, folder: str = "") -> dict[str, int | None]:
        """The size of each file in `folder` by its path, and None for each folder in it."""
        return dict(self.call("entries", folder))

    def read(self, path: str, size: int) -> bytes:
        """The first `size` bytes of a file."""
        return b"".join(
            base64.b64decode(self.call("read", path, offset, min(_PIECE, size - offset)))
            for offset in range(0, size, _PIECE)
        )

    def put(self, path: str, data: bytes, on_sent: Callable[[int], None] | None = None) -> None:
        """Write a file in place and verify it. To replace one safely, see installer/transfer.py."""
        for offset in range(0, max(len(data), 1), _PIECE):  # an empty file is one empty piece
            piece = data[offset : offset + _PIECE]
            encoded = base64.b64encode(_deflate(piece) if self._can_inflate else piece)
            self.call("upload.add", path, offset, encoded.decode(), self._can_inflate)
            if on_sent:
                on_sent(len(piece))
        if self.call("upload.finish", path) != hashlib.sha256(data).hexdigest():
            raise ToolError(
                "A file was damaged on its way to the board. "
                "Try a shorter cable or another USB socket, and run the command again."
            )

    def remove(self, *paths: str) -> None:
        """Remove files and whole folders. One that is not there is no error."""
        self.call("rearrange", [(path, None) for path in paths])

    @functools.cached_property
    def _can_inflate(self) -> bool:
        return bool(self.call("can_inflate"))

    def _enter_raw_repl(self, *, soft_reset: bool) -> bool:
        try:
            # mpremote prints what it heard, if that was not the prompt.
            with self.line.watched(), contextlib.redirect_stdout(io.StringIO()):
                self.line.read()
                self.line.transport.enter_raw_repl(soft_reset=soft_reset)
        except TransportError:
            return False
        return True

    def _answer(self, script: str) -> dict[str, Any]:
        try:
            answer = json.loads(self.run(script))
        except ValueError as error:
            raise GarbledError from error
        if not isinstance(answer, dict):
            raise GarbledError
        return answer


def _deflate(piece: bytes) -> bytes:
    """With a window no larger than a piece, since the board has to allocate it."""
    compressor = zlib.compressobj(9, wbits=_PIECE_BITS)
    return compressor.compress(piece) + compressor.flush()
