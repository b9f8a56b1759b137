"""The build that is on a connected board."""

from wordchip_tools.device.code.name_map import NAME_MAP, NameMap
from wordchip_tools.device.code.syntax import PACKAGE
from wordchip_tools.device.link.board_link import BoardLink


def names_on(link: BoardLink) -> NameMap:
    """For translating code that is to run beside the board's firmware."""
    size = link.entries(PACKAGE).get(NAME_MAP) if PACKAGE in link.entries() else None
    return NameMap.from_bytes(link.read(NAME_MAP, size) if size else None)
