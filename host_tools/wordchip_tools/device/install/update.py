"""What an earlier install or update has left on a board."""

from typing import Any

from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.installer.config import CONFIG


def installed_config(link: BoardLink) -> dict[str, Any]:
    """The board's wordchip.json; empty if it has none that can be read."""
    return dict(link.call("read_object", CONFIG))
