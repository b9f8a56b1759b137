"""`wordchip flash`: turns its options into a request, and runs the installer on a serial port."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.device.boards.board_file import Board, load_board, shipped_boards
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import build_bundle, mpy_version
from wordchip_tools.device.install.command_host import finish
from wordchip_tools.device.install.flash_host import FlashHost
from wordchip_tools.device.install.manifest import Contents, describe_board
from wordchip_tools.device.install.micropython_image import read_image, require_chip
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.installer import host
from wordchip_tools.installer.install import Installation
from wordchip_tools.resources import find_packs


@dataclass(frozen=True)
class Options:
    board: Board | None = None
    packs: Sequence[Path] = ()
    language: Path | None = None
    driver: Path | None = None
    firmware: Path | None = None
    app_only: bool = False
    debug: bool = False


class Installer:
    def __init__(self, options: Options, dialogue: Dialogue) -> None:
        """Checks every file in the options before any board is touched."""
        self._options = options
        self._dialogue = dialogue
        self._packs = options.packs or find_packs(())
        self._firmware = read_image(options.firmware) if options.firmware else None
        self._likely_board = options.board or load_board("esp32")
        self._likely_files = self._build(self._likely_board, source=False)
        if self._firmware and options.board:
            require_chip(self._firmware, options.board.chip)

    def install(self, port: BoardPort) -> host.Board:
        """Returns the board that the game was set up for."""
        options, contents = self._options, Contents()
        release = contents.release(
            map(load_board, shipped_boards()), mpy_version(self._likely_files)
        )
        packs = contents.packs(self._packs)
        request = host.Request(
            board=describe_board(options.board) if options.board else None,
            board_chosen=options.board is not None,
            packs=packs,
            packs_chosen=bool(options.packs),
            packs_to_go_on_with=[packs[0]["name"]],
            language=options.language.stem if options.language else "",
            keep_micropython=options.app_only,
            is_typed=True,
        )
        flash_host = FlashHost(port, self._dialogue, contents, self._files_for, options.firmware)
        installation = Installation(flash_host, release, request)
        with flash_host:
            finish(installation.run())
        if self._firmware and not installation.wrote_micropython:
            self._dialogue.say("The firmware file was not needed.")
        return installation.board

    def _files_for(self, board: Board, source: bool) -> dict[str, bytes]:
        if self._firmware:
            require_chip(self._firmware, board.chip)
        is_built = board == self._likely_board and not source
        return self._likely_files if is_built else self._build(board, source=source)

    def _build(self, board: Board, *, source: bool) -> dict[str, bytes]:
        options = self._options
        return build_bundle(
            board,
            self._packs,
            driver=options.driver,
            source=source,
            debug=options.debug,
            language=options.language,
        )
