"""The simulator's side of each part, as the part's model names it."""

from collections.abc import Mapping
from typing import Any, Protocol

from PIL import Image

from wordchip.parts import INPUT, PANEL, parts_of
from wordchip_tools.onboard.boards import find


class Glass(Protocol):
    """It is made with the panel's table, and the keys in which this very panel differs."""

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        """Take what the chip put on the wire."""

    @property
    def brightness(self) -> float: ...
    def picture(self) -> Image.Image: ...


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
