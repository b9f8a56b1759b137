"""From whatever is on a board to the game at its prompt."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.device.boards.board_file import Board, load_board
from wordchip_tools.device.boards.choice import board_for
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import build_bundle, mpy_version, pack_name
from wordchip_tools.device.install.micropython_image import choose_image, read_image, require_chip
from wordchip_tools.device.install.provision import write_micropython
from wordchip_tools.device.install.rom_loader import RomLoader
from wordchip_tools.device.install.update import installed_config, update
from wordchip_tools.device.link import repl
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.board_port import BoardPort
from wordchip_tools.device.link.errors import LineLostError, NoMicroPythonError
from wordchip_tools.device.link.runtime import Runtime
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import find_packs

SELF_RESET_PATIENCE = 10.0  # seconds; the first boot formats the filesystem
RESET_BUTTON_PATIENCE = 120.0


@dataclass(frozen=True)
class Request:
    board: Board | None = None
    packs: Sequence[Path] = ()
    language: Path | None = None
    driver: Path | None = None
    firmware: Path | None = None
    app_only: bool = False
    debug: bool = False


class Installer:
    def __init__(self, request: Request, dialogue: Dialogue) -> None:
        """Checks every file in the request before any board is touched."""
        self._request = request
        self._dialogue = dialogue
        self._likely_board = request.board or load_board("esp32")
        self._likely_bundle = self._build(self._likely_board, source=False)
        self._firmware = read_image(request.firmware) if request.firmware else None
        if self._firmware and request.board:
            require_chip(self._firmware, request.board.chip)

    def install(self, port: BoardPort) -> Board:
        """Returns the board that the game was set up for."""
        with self._micropython_on(port) as link:
            if link and not link.runtime.shortcoming:
                unused = " The firmware file is not needed." if self._firmware else ""
                self._dialogue.say(f"The board runs {link.runtime.title}, and keeps it.{unused}")
                return self._install_game(link)
            if link:
                with link.restarting():
                    self._accept_for_replacing(link.runtime)

        files_damaged = link is not None and not link.runtime.has_filesystem
        with RomLoader(port, self._dialogue) as loader:
            board_for(loader.chip.name, self._request.board, {})  # refuses a wrong chip
            image = choose_image(loader.chip.name, self._request.firmware, self._dialogue)
            write_micropython(loader, image, self._dialogue, files_damaged=files_damaged)
        with self._await_first_boot(port) as line:
            return self._install_game(BoardLink(line))

    @contextlib.contextmanager
    def _micropython_on(self, port: BoardPort) -> Iterator[BoardLink | None]:
        """A link for the length of a `with` block, or None if no MicroPython answers."""
        with contextlib.ExitStack() as open_lines:
            line = open_lines.enter_context(port.open())
            with self._dialogue.progress("Looking for MicroPython"):
                try:
                    link = BoardLink(line)
                except NoMicroPythonError:
                    link = None
                except LineLostError:
                    # An empty chip drops its port again and again. So does a loose cable, though,
                    # and that must not cost a board its MicroPython: look once more.
                    open_lines.close()
                    returned = repl.await_prompt(port, repl.PATIENCE_AFTER_RESET)
                    link = BoardLink(open_lines.enter_context(returned)) if returned else None
                if link is None and self._request.app_only:
                    raise NoMicroPythonError(port.name)
            yield link

    def _accept_for_replacing(self, runtime: Runtime) -> None:
        """Say why this MicroPython has to go, or raise if the chip or --app-only forbids it."""
        board_for(runtime.chip, self._request.board, {})
        if self._request.app_only:
            raise ToolError(f"{runtime.shortcoming} Leave out --app-only to have it reinstalled.")
        self._dialogue.say(str(runtime.shortcoming))

    def _await_first_boot(self, port: BoardPort) -> SerialLine:
        with self._dialogue.progress("Starting MicroPython"):
            can_reset_itself = not port.name.startswith("socket://")
            line = repl.await_prompt(port, SELF_RESET_PATIENCE) if can_reset_itself else None
            if line is None:
                self._dialogue.say(
                    "Let go of BOOT, and press the board's reset button (EN or RST)."
                )
                line = repl.await_prompt(port, RESET_BUTTON_PATIENCE)
            if line is None:
                raise ToolError(
                    f"MicroPython was written, but does not answer on {port.name}. Unplug the "
                    "board, plug it in, and run the command again without --port."
                )
            return line

    def _install_game(self, link: BoardLink) -> Board:
        packs = self._request.packs
        with link.restarting():
            installed = installed_config(link)
            board = board_for(link.runtime.chip, self._request.board, installed)
            if self._firmware and link.runtime.chip:
                require_chip(self._firmware, link.runtime.chip)
            bundle = self._bundle_for(board, link.runtime)
            update(link, self._dialogue, bundle, installed, packs_chosen=bool(packs))
        with self._dialogue.progress("Starting the game"):
            game = GameConsole(link.line)
            game.set_clock()
            if packs and game.setting("pack") != pack_name(packs[0]):
                game.setting("pack", pack_name(packs[0]))
            language = self._request.language
            if language and game.setting("language") != language.stem:
                game.setting("language", language.stem)
        if packs and installed:
            self._dialogue.say(
                f"The pack is {pack_name(packs[0])}. A begun round is finished first."
            )
        for notice in game.notices:
            self._dialogue.say(f"The game says: {notice}")
        return board

    def _bundle_for(self, board: Board, runtime: Runtime) -> Mapping[str, bytes]:
        if runtime.mpy_version != mpy_version(self._likely_bundle):
            self._dialogue.say("It cannot load our compiled files, so it gets the source.")
            return self._build(board, source=True)
        if board == self._likely_board:
            return self._likely_bundle
        return self._build(board, source=False)

    def _build(self, board: Board, *, source: bool) -> dict[str, bytes]:
        packs = self._request.packs or find_packs(())
        driver, language = self._request.driver, self._request.language
        return build_bundle(
            board, packs, driver=driver, source=source, debug=self._request.debug, language=language
        )
