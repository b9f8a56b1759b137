"""The save of a board on a serial port."""

from wordchip.saving.files import MAIN
from wordchip.saving.store import BOARD_FOLDER, FILE_NAME
from wordchip.screen.input.touch import CALIBRATION, INVERT, SWAP, TURN
from wordchip_tools.device.code.name_map import NAME_MAP
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.command_host import CommandHost, finish, stopped
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.console import Greeting
from wordchip_tools.installer.errors import NOTHING_CHANGED
from wordchip_tools.installer.layout import CODE_FOLDER
from wordchip_tools.installer.transfer import deliver
from wordchip_tools.saves.save_file import INCOMING, PARTS, Save, join

# These correct one board's screen, so an imported save leaves them as they are.
_CORRECTIONS = [f"set/{name}" for name in (CALIBRATION, INVERT, SWAP, TURN)]
# Compiled or as source, no release before save format 3 has either.
_SIGNS_OF_FORMAT_3 = {NAME_MAP, f"{CODE_FOLDER}/saving/table.py"}


class BoardSave:
    def __init__(self, port: str, dialogue: Dialogue) -> None:
        self._port = port
        self._dialogue = dialogue
        self.name = f"the board on {port}"

    def read(self) -> Save:
        with stopped(self._port, self._dialogue) as host:
            return self._read(host)

    def replace(self, save: Save) -> bool:
        """True if there was a former save, which is kept."""
        with stopped(self._port, self._dialogue) as host:
            if _SIGNS_OF_FORMAT_3.isdisjoint(host.link.call("tree", CODE_FOLDER)):
                raise ToolError(
                    "This board has no game, or one that is too old for this save. "
                    f"Run `wordchip flash` first. {NOTHING_CHANGED}"
                )
            if FILE_NAME in host.link.entries():
                _take_in(host)
            former = self._read(host).values
            corrections = {key: former[key] for key in _CORRECTIONS if key in former}
            data = join({MAIN: save.data}, self.name, corrections).data
            finish(deliver(host, [host.contents.file(FILE_NAME, data)]))
            _take_in(host)
        return bool(former)

    def _read(self, host: CommandHost) -> Save:
        sizes = host.link.entries() | host.link.call("tree", BOARD_FOLDER)
        paths = {part: BOARD_FOLDER + part for part in PARTS} | {INCOMING: FILE_NAME}
        with host.step("Reading the board's save"):
            parts = {
                part: host.link.read(path, size)
                for part, path in paths.items()
                if (size := sizes.get(path))
            }
        return join(parts, f"The save of {self.name}")


def _take_in(host: CommandHost) -> None:
    """At its start, the game swaps a save in the root folder for its own, and keeps that."""
    greeting = Greeting(finish(host.restart()))
    finish(host.stop())
    if FILE_NAME in host.link.entries():
        cause = " ".join(greeting.notices) if greeting.is_at_game else "The game did not start."
        raise ToolError(
            f"{cause} The board keeps its own save for now, and will change to the {FILE_NAME} in "
            "its root folder when it can. `wordchip doctor` says what is wrong."
        )
