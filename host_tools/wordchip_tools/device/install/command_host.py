"""The command line's side of the installer: a board on a serial port, and a terminal."""

import contextlib
import tempfile
import zlib
from collections.abc import Coroutine, Iterator
from pathlib import Path
from types import TracebackType
from typing import Any, TypeVar

from wordchip_tools.device.code.installed import names_on
from wordchip_tools.device.code.name_map import NameMap
from wordchip_tools.device.console.game_console import GameConsole, local_now, read_greeting, send
from wordchip_tools.device.dialogue import Advance, Dialogue
from wordchip_tools.device.install.bundle import pack_files
from wordchip_tools.device.install.manifest import Contents
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.errors import LineLostError, NoMicroPythonError
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import advice
from wordchip_tools.installer.host import File
from wordchip_tools.installer.runtime import Runtime
from wordchip_tools.resources import ONBOARD

_Result = TypeVar("_Result")


def finish(job: Coroutine[Any, Any, _Result]) -> _Result:
    """Run an installer's job. Our host blocks instead of suspending it, so it needs no loop."""
    try:
        job.send(None)
    except StopIteration as end:
        result: _Result = end.value
        return result
    raise AssertionError("the command's host never suspends a job")


class CommandHost:
    """A `Host` for a `with` block, which leaves the board running if it can be reached."""

    advice = advice.COMMAND

    def __init__(self, port: BoardPort, dialogue: Dialogue, contents: Contents) -> None:
        self.port = port
        self.contents = contents
        self._dialogue = dialogue
        self._line: SerialLine | None = None
        self._link: BoardLink | None = None  # while the board is stopped
        self._advance: Advance = lambda done, total: None
        self._sent = self._to_send = 0

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        try:
            if self._link and error:
                self._link.restart_after(error)
            elif self._link:
                repl.restart(self._link.line)
                if self._link.line.was_reset:  # to wake it, which cost it the date
                    with contextlib.suppress(ToolError):  # there may be no game to tell
                        GameConsole(self._link.line).set_clock()
        finally:
            self._close()

    @property
    def link(self) -> BoardLink:
        assert self._link, "the board is not stopped"
        return self._link

    def say(self, message: str) -> None:
        self._dialogue.say(message)

    @contextlib.contextmanager
    def step(self, activity: str, size: int = 0) -> Iterator[None]:
        self._sent, self._to_send = 0, size
        with self._dialogue.progress(activity) as self._advance:
            yield

    async def ask(self, question: str, yes: str, no: str) -> bool:
        return self._dialogue.choose(question, [yes, no]) == 0

    async def confirm(self, warning: str, action: str, refusal: str) -> None:
        self._dialogue.confirm(warning, refusal)

    async def now(self) -> str:
        return local_now()

    def is_whole_pack(self, data: bytes) -> bool:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch) / "copy.wpk"
            copy.write_bytes(data)
            try:
                pack_files([copy])
            except ToolError:
                return False
        return True

    async def new_file(self, path: str, text: str) -> File:
        return self.contents.file(path, text.encode())

    async def stop(self) -> Runtime | None:
        self._line = self._line or self.port.open()
        try:
            return self._attach(self._line)
        except NoMicroPythonError:
            return None
        except LineLostError:
            # An empty chip drops its port again and again. So does a loose cable, though, and
            # that must not cost a board its MicroPython: look once more.
            self._close()
            returned = repl.await_prompt(self.port, repl.TIMEOUT_AFTER_RESET)
            return self._attach(returned) if returned else None

    async def script(self, name: str, names: str) -> str | None:
        try:
            name_map = names_on(self.link) if names else NameMap()
        except (zlib.error, ValueError, TypeError):  # it is damaged, or from a later release
            return None
        return name_map.translate((ONBOARD / name).read_text("utf-8"))

    async def run(self, script: str) -> str:
        return self.link.run(script)

    async def call(self, function: str, *arguments: object) -> Any:
        return self.link.call(function, *arguments)

    async def read(self, path: str, size: int) -> bytes:
        return self.link.read(path, size)

    async def put(self, path: str, file: File) -> None:
        self.link.put(path, self.contents.by_digest[file["sha256"]], self._count_sent)

    async def restart(self) -> list[str]:
        line, self._link = self.link.line, None
        repl.restart(line)
        return read_greeting(line).lines

    async def enter(self, line: str) -> list[str]:
        assert self._line, "the board has not been restarted"
        return send(self._line, line).lines

    def _attach(self, line: SerialLine) -> Runtime:
        self._line, self._link = line, None
        self._link = BoardLink(line)
        return self._link.runtime

    def _close(self) -> None:
        if self._line:
            self._line.close()
        self._line = self._link = None

    def _count_sent(self, size: int) -> None:
        self._sent += size
        self._advance(self._sent, self._to_send)


@contextlib.contextmanager
def stopped(
    port: str, dialogue: Dialogue, contents: Contents | None = None
) -> Iterator[CommandHost]:
    """A host whose board is stopped for the length of a `with` block."""
    host = CommandHost(BoardPort(port), dialogue, contents or Contents())
    with host:
        if finish(host.stop()) is None:
            raise NoMicroPythonError(port)
        yield host
