"""A board file that has changed since the board was set up from it."""

from pathlib import Path

from wordchip_tools.device.boards.board_file import Board, load_board
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.manifest import describe_board
from wordchip_tools.errors import ToolError
from wordchip_tools.installer import host
from wordchip_tools.installer.board_choice import has_other_wiring


def edited_board(installed: host.Board, dialogue: Dialogue) -> Board | None:
    """The file of the board's name in this folder, if it differs and the owner wants it.

    It asks, since the file may be an older one, and the board may have the only copy of its wiring.
    """
    path = Path(f"{installed['name']}.toml")
    if not path.is_file():
        return None
    try:
        board = load_board(str(path))
    except ToolError as error:
        dialogue.say(f"{path} was not used. {error}")
        return None
    hardware = installed["hardware"]
    is_same = hardware.keys() == board.hardware.keys() and not has_other_wiring(
        hardware, describe_board(board)
    )
    if is_same or board.chip != installed["chip"]:
        return None
    difference = f"{path} differs from the board's set-up."
    choice = dialogue.choose(difference, [f"Set it up from {path}", "Keep the board's"])
    if choice is None:
        dialogue.say(f"{difference} To use that file, add --board {path}")
    return board if choice == 0 else None
