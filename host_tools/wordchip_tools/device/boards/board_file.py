"""Finds and reads board files. docs/board-reference.md describes their keys."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordchip_tools.device.boards.claims import WiringError
from wordchip_tools.device.boards.tables import BoardFile
from wordchip_tools.device.boards.wiring import hardware_of
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import BOARDS, own_file
from wordchip_tools.toml_file import read_toml


@dataclass(frozen=True)
class Board:
    name: str
    chip: str
    hardware: dict[str, dict[str, Any]]  # for the firmware, with every default filled in

    @property
    def has_screen(self) -> bool:
        return "panel" in self.hardware


def shipped_boards() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BOARDS.glob("*.toml"), key=lambda path: path.stem)}


def load_board(name_or_path: str) -> Board:
    """The board behind a BOARD argument. A ToolError names the key that is wrong."""
    path = shipped_boards().get(name_or_path) or own_file(name_or_path, ".toml")
    if not path:
        raise ToolError(
            f"There is no board '{name_or_path}'. "
            f"Give the path of a .toml file, or one of: {', '.join(shipped_boards())}."
        )
    file = read_toml(path, BoardFile)
    try:
        return Board(path.stem, file.chip, hardware_of(file))
    except WiringError as error:
        raise ToolError(f"In {path}, {error}.") from error
