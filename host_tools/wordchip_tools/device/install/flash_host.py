"""The command line's `InstallHost`: it builds bundles, and writes MicroPython through esptool."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path

from wordchip_tools.device.boards.board_file import Board
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.carrier import FileCarrier
from wordchip_tools.device.install.command_host import CommandHost
from wordchip_tools.device.install.manifest import Contents
from wordchip_tools.device.install.micropython_image import MicroPythonImage, choose_image
from wordchip_tools.device.install.rom_loader import RomLoader
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import host
from wordchip_tools.installer.partitions import Partition
from wordchip_tools.installer.runtime import Runtime

SELF_RESET_TIMEOUT = 10.0  # seconds; the first boot formats the filesystem
RESET_BUTTON_TIMEOUT = 120.0


class FlashHost(CommandHost):
    _loader: RomLoader
    _image: MicroPythonImage
    _files: Partition

    def __init__(
        self,
        port: BoardPort,
        dialogue: Dialogue,
        contents: Contents,
        build: Callable[[Board, bool], Mapping[str, bytes]],
        firmware: Path | None,
    ) -> None:
        """`build` gives a board's files, as source if it is told to."""
        super().__init__(port, dialogue, contents)
        self._build = build
        self._firmware = firmware
        self._in_loader = contextlib.ExitStack()

    async def bundle(self, board: host.Board, source: bool) -> host.Bundle:
        files = self._build(Board(board["name"], board["chip"], board["hardware"]), source)
        return self.contents.bundle(files)

    async def enter_loader(self) -> host.Chip:
        if self._link:
            repl.restart(self._link.line)  # so that it is left running if it has no loader to enter
        self._close()
        self._loader = self._in_loader.enter_context(RomLoader(self.port, self._dialogue))
        return host.Chip(name=self._loader.chip.name, flash_size=self._loader.chip.flash_size)

    async def fetch_micropython(self, chip: host.Chip) -> host.Image:
        self._image = choose_image(chip["name"], self._firmware, self._dialogue)
        self._files = self._image.files_partition(chip["flash_size"])
        return host.Image(
            title=self._image.title, files_offset=self._files.offset, files_size=self._files.size
        )

    def carrier(self) -> FileCarrier:
        return FileCarrier(
            self._loader, self._files, lambda done, total: self._advance(done, total)
        )

    async def read_flash(self, offset: int, size: int) -> bytes:
        return self._loader.read(offset, size)

    async def erase_flash(self, offset: int, size: int) -> None:
        self._loader.erase(offset, size)

    async def write_micropython(self) -> None:
        self._loader.write(self._image.offset, self._image.data, self._advance)

    async def leave_loader(self) -> None:
        self._in_loader.close()

    async def await_first_boot(self) -> Runtime:
        can_reset_itself = not self.port.name.startswith("socket://")
        line = repl.await_prompt(self.port, SELF_RESET_TIMEOUT) if can_reset_itself else None
        if line is None:
            self.say("Let go of BOOT, and press the board's reset button (EN or RST).")
            line = repl.await_prompt(self.port, RESET_BUTTON_TIMEOUT)
        if line is None:
            raise ToolError(
                f"MicroPython was written, but does not answer on {self.port.name}. Unplug the "
                "board, plug it in, and run the command again without --port."
            )
        return self._attach(line)
