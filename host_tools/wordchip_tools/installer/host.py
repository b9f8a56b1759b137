"""What the installer needs of the program that runs it, and the plain data that they exchange.

The page's MicroPython never imports this module. The command's host is in
device/install/command_host.py, and the page's in web/python/wordchip_installer/page_host.py.
"""

from contextlib import AbstractContextManager
from typing import Any, Protocol, TypedDict

from wordchip_tools.installer.runtime import Runtime

Config = dict[str, Any]  # a wordchip.json
Listing = dict[str, int | None]  # each file's size by its path, and None for a folder
Move = tuple[str, str | None]  # a path and its new one, or None to remove it


class File(TypedDict):
    """The host finds its contents by its digest."""

    path: str  # on the board
    size: int
    sha256: str


class Board(TypedDict):
    name: str
    chip: str
    hardware: dict[str, dict[str, Any]]


class Bundle(TypedDict):
    config: Config  # less the pack and the language
    files: list[File]  # less the packs and the config


class Pack(TypedDict):
    name: str
    file: File
    is_shipped: bool
    earlier_digests: list[str]  # of its copies in earlier releases


class Release(TypedDict):
    """What is on offer, whoever installs it."""

    version: str
    mpy_version: int
    boards: list[Board]
    shipped_packs: list[Pack]
    source_digests: list[str]  # of the firmware's .py files


class Request(TypedDict):
    board: Board | None  # for a board that has no set-up yet; None for serial play on its chip
    board_chosen: bool  # the user chose it, so it also replaces another set-up
    packs: list[Pack]  # a new board starts with the first
    packs_chosen: bool  # if not, what the owner has done with those packs comes first
    packs_to_go_on_with: list[str]  # a board that plays any other switches to the first chosen
    language: str  # empty to leave it as it is
    keep_micropython: bool
    is_typed: bool  # unlike a tick in a form, a typed option is consent to replace what it names


class Inventory(TypedDict):
    board: str  # what it is set up as; empty if it does not say
    packs: dict[str, int]  # the size of each, by name
    room: int  # the size of the largest pack that would still fit


class Chip(TypedDict):
    name: str  # as in board files
    flash_size: int


class Image(TypedDict):
    """A MicroPython, and where it will look for its files on one chip's flash."""

    title: str
    files_offset: int
    files_size: int


class Host(Protocol):
    """A board, and the person who has it. Each method raises if the board stops answering."""

    advice: dict[str, str]  # one of the tables in advice.py

    def say(self, message: str) -> None: ...

    def step(self, activity: str, size: int = 0) -> AbstractContextManager[object]:
        """Shows a bar for the length of a `with` block. `put` advances it towards `size`."""

    async def ask(self, question: str, yes: str, no: str) -> bool:
        """False unless somebody is there to say yes. `yes` and `no` label the answers."""

    async def confirm(self, warning: str, action: str, refusal: str) -> None:
        """Raises an error that says `refusal`, unless the user agrees."""

    async def now(self) -> str:
        """This computer's date and time, as `/set date` takes them."""

    def is_whole_pack(self, data: bytes) -> bool: ...

    async def new_file(self, path: str, text: str) -> File:
        """A file that `put` can send."""

    async def stop(self) -> Runtime | None:
        """Stops the board's program, for the next five methods. None if no MicroPython answers."""

    async def script(self, name: str, names: str) -> str | None:
        """A file of onboard/, for `run`. None if this host does not know the board's build.

        It is translated for the build whose names.bin has the SHA-256 `names`, if that is given.
        """

    async def run(self, script: str) -> str:
        """What the script prints."""

    async def call(self, function: str, *arguments: object) -> Any:
        """The value of a function in onboard/file_agent.py or onboard/update_agent.py."""

    async def read(self, path: str, size: int) -> bytes:
        """The first `size` bytes of a file."""

    async def put(self, path: str, file: File) -> None:
        """Writes the file's contents to `path`, and verifies them."""

    async def restart(self) -> list[str]:
        """Runs main.py. Returns the lines up to the game's prompt, the REPL's, or a timeout."""

    async def enter(self, line: str) -> list[str]:
        """The running game's reply to a command."""


class Carrier(Protocol):
    """Moves files into a filesystem of another size or place, while the chip is in its loader."""

    def take_backup(self) -> bool:
        """Takes up the files that a run left on this computer when it was cut short, if any."""

    def take(self, offset: int, size: int) -> bool:
        """Reads the files out of the littlefs there. False if it is beyond saving."""

    def back_up(self) -> None: ...

    def put_back(self) -> None: ...


class InstallHost(Host, Protocol):
    async def bundle(self, board: Board, source: bool) -> Bundle | None:
        """None if this host has no such build."""

    async def enter_loader(self) -> Chip:
        """Resets the chip into its ROM's loader, for the methods up to `leave_loader`."""

    async def fetch_micropython(self, chip: Chip) -> Image: ...

    def carrier(self) -> Carrier | None:
        """None if this host cannot move files."""

    async def read_flash(self, offset: int, size: int) -> bytes: ...

    async def erase_flash(self, offset: int, size: int) -> None: ...

    async def write_micropython(self) -> None:
        """Writes and verifies the one that was fetched."""

    async def leave_loader(self) -> None: ...

    async def await_first_boot(self) -> Runtime:
        """As `stop`, for a chip that has just left its loader."""
