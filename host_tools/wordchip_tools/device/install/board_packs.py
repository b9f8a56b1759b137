"""`wordchip packs`: runs the installer's jobs for packs on a serial port."""

from collections.abc import Sequence
from pathlib import Path

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.command_host import finish, stopped
from wordchip_tools.device.install.manifest import Contents
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.ports import find_port
from wordchip_tools.installer.host import Inventory
from wordchip_tools.installer.layout import PACK_FOLDER, pack_sizes
from wordchip_tools.installer.packs import add_packs, remove_packs, take_inventory


def installed(link: BoardLink) -> dict[str, int]:
    """The size of each pack, by name."""
    return dict(sorted(pack_sizes(link.entries(PACK_FOLDER)).items()))


def inventory(port: str) -> Inventory:
    with stopped(port, Dialogue()) as host:
        return finish(take_inventory(host))


def add(port: str | None, dialogue: Dialogue, paths: Sequence[Path]) -> list[str]:
    """Install packs, over any of the same names. Returns what the game calls them."""
    contents = Contents()
    packs = contents.packs(paths)
    with stopped(find_port(dialogue, port), dialogue, contents) as host:
        finish(add_packs(host, [pack["file"] for pack in packs], is_typed=True))
    return [pack["name"] for pack in packs]


def remove(port: str | None, dialogue: Dialogue, names: Sequence[str]) -> None:
    """Remove all of the named packs or none."""
    with stopped(find_port(dialogue, port), dialogue) as host:
        finish(remove_packs(host, names, is_typed=True))
