"""The page's side of the installer. Each wait is a request to web/install/link/transport.js."""

from wordchip_installer.pack_check import fault_in
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import advice
from wordchip_tools.installer.runtime import Runtime

if False:
    from collections.abc import Generator
    from typing import Any

    from wordchip_tools.installer.host import Board, Bundle, Chip, File, Image

_SCRATCH = "from-the-board.wpk"


class _Request:
    """Awaiting one suspends the job, until JavaScript resumes it with the answer."""

    def __init__(self, method: str, *arguments: object) -> None:
        self._message = [method, arguments]

    def __await__(self) -> "Generator[object, Any, Any]":
        return (yield self._message)

    __iter__ = __await__  # which is what MicroPython's `await` looks for


async def _request_bytes(method: str, *arguments: object) -> bytes:
    """JSON has no bytes, so the answer names a file that holds them."""
    with open(await _Request(method, *arguments), "rb") as file:
        return bytes(file.read())


class _Step:
    def __init__(self, events: "list[object]", activity: str, size: int) -> None:
        self._events = events
        self._beginning = ["beginStep", [activity, size]]

    def __enter__(self) -> None:
        self._events.append(self._beginning)

    def __exit__(self, kind: object, *rest: object) -> None:
        self._events.append(["endStep", [kind is None]])


class PageHost:
    """An `InstallHost`. What it has to show collects in `events`, as calls to the Dialogue."""

    advice = advice.PAGE

    def __init__(self, manifest: "dict[str, Any]") -> None:
        self.manifest = manifest
        self.events: list[object] = []

    def say(self, message: str) -> None:
        self.events.append(["say", [message]])

    def step(self, activity: str, size: int = 0) -> _Step:
        return _Step(self.events, activity, size)

    async def ask(self, question: str, yes: str, no: str) -> bool:
        return bool(await _Request("ask", question, yes, no))

    async def confirm(self, warning: str, action: str, refusal: str) -> None:
        if not await self.ask(warning, action, "Cancel"):
            raise ToolError(refusal)

    async def now(self) -> str:
        return str(await _Request("now"))

    def is_whole_pack(self, data: bytes) -> bool:
        with open(_SCRATCH, "wb") as file:
            file.write(data)
        return not fault_in(_SCRATCH, _SCRATCH)

    async def new_file(self, path: str, text: str) -> "File":
        file: File = await _Request("newFile", path, text)
        return file

    async def stop(self) -> "Runtime | None":
        probed = await _Request("stop")
        return Runtime(probed) if probed else None

    async def script(self, name: str, names: str) -> "str | None":
        build = self.manifest["scripts"].get(names)
        return (await _request_bytes("download", build[name])).decode() if build else None

    async def run(self, script: str) -> str:
        return str(await _Request("run", script))

    async def call(self, function: str, *arguments: object) -> "Any":
        return await _Request("call", function, arguments)

    async def read(self, path: str, size: int) -> bytes:
        return await _request_bytes("read", path, size)

    async def put(self, path: str, file: "File") -> None:
        await _Request("put", path, file)

    async def restart(self) -> "list[str]":
        return list(await _Request("restart"))

    async def enter(self, line: str) -> "list[str]":
        return list(await _Request("enter", line))

    async def bundle(self, board: "Board", source: bool) -> "Bundle | None":
        """A site has one build for each board, which serves for other pins and corrections too."""
        for offered in self.manifest["boards"] if not source else ():
            if offered["name"] == board["name"] and _build_of(offered) == _build_of(board):
                bundle = offered["bundle"]
                return {"config": bundle["config"] | board["hardware"], "files": bundle["files"]}
        return None

    async def enter_loader(self) -> "Chip":
        chip: Chip = await _Request("enterLoader")
        return chip

    async def fetch_micropython(self, chip: "Chip") -> "Image":
        image = self.manifest["images"][chip["name"]]
        title, files = image["title"], image["filesystems"].get(str(chip["flash_size"]))
        if not files:
            raise ToolError(
                f"{title} leaves no room for files on {chip['flash_size'] >> 20} MB of flash. "
                "Use a board with more."
            )
        with self.step(f"Downloading {title}"):
            await _Request("fetchMicroPython", image)
        return {"title": title, "files_offset": files["offset"], "files_size": files["size"]}

    def carrier(self) -> None:
        """The page has no littlefs of its own."""

    async def read_flash(self, offset: int, size: int) -> bytes:
        return await _request_bytes("readFlash", offset, size)

    async def erase_flash(self, offset: int, size: int) -> None:
        await _Request("eraseFlash", offset, size)

    async def write_micropython(self) -> None:
        await _Request("writeMicroPython")

    async def leave_loader(self) -> None:
        await _Request("leaveLoader")

    async def await_first_boot(self) -> Runtime:
        return Runtime(await _Request("awaitFirstBoot"))


def _build_of(board: "Board") -> object:
    """What a board's files depend on, apart from its config. Most pins and corrections are not."""
    parts = {
        name: {key: value for key, value in table.items() if _shapes_the_build(key, value)}
        for name, table in board["hardware"].items()
    }
    return board["chip"], parts


def _shapes_the_build(key: str, value: object) -> bool:
    """A string names a driver. The font is made for the panel's size, and main.py holds power."""
    return isinstance(value, str) or key in ("width", "height", "hold")
