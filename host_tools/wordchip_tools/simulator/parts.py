"""The simulator's side of each part, as the part's model names it."""

from collections.abc import Mapping
from typing import Any

from wordchip.parts import INPUT, PANEL, parts_of
from wordchip_tools.onboard.boards import find


def glass_for(board: Mapping[str, Any]) -> Any:
    """The class that decodes the panel's bus into a picture."""
    return find(_model(board, PANEL).glass, "simulator")


def hand_for(board: Mapping[str, Any]) -> Any:
    """The class that plays by the board's input."""
    return find(_model(board, INPUT).hand, "simulator")


def window_input_for(board: Mapping[str, Any]) -> Any:
    """The class that works the board's input with a computer's mouse and keys."""
    return find(_model(board, INPUT).window, "simulator")


def _model(board: Mapping[str, Any], role: str) -> Any:
    return find(next(part.model for part in parts_of(board) if part.role == role))
