"""Refusals that a caller tells apart from other errors."""

from wordchip_tools.errors import ToolError

NOTHING_CHANGED = "Nothing was changed."


class NoRoomError(ToolError):
    """The files would not fit, so none was sent."""


class HandOverError(ToolError):
    """A rare case that only the command line handles. The page adds the command to the message."""
