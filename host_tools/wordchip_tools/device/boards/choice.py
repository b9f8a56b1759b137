"""Which board description to install: the one named, the one already there, or a plain one."""

from typing import Any

from wordchip_tools.device.boards.board_file import Board, load_board, shipped_boards
from wordchip_tools.errors import ToolError


def board_for(chip: str | None, named: Board | None, installed: dict[str, Any]) -> Board:
    """`chip` is None if the board does not say. `installed` is its wordchip.json."""
    if named is not None:
        if chip not in (None, named.chip):
            raise ToolError(
                f"The board {named.name} is an {named.chip}, but the one that is connected is an "
                f"{chip}, so nothing was changed. Check --board and --port."
            )
        return named
    plain = _plain_board(chip or "esp32")
    hardware = {name: table for name, table in installed.items() if isinstance(table, dict)}
    if "panel" not in hardware:
        return plain
    # An update must not switch a screen off. Keys that are new since then take our values.
    name = str(installed.get("board"))
    defaults = load_board(name).hardware if name in shipped_boards() else {}
    return Board(name, plain.chip, {key: defaults.get(key, {}) | hardware[key] for key in hardware})


def _plain_board(chip: str) -> Board:
    plain = [board for board in map(load_board, shipped_boards()) if not board.has_screen]
    for board in plain:
        if board.chip == chip:
            return board
    raise ToolError(
        f"The chip on this board ({chip}) is not one that wordchip knows, so nothing was changed. "
        f"Check --port; the chips are {', '.join(board.chip for board in plain)}."
    )
