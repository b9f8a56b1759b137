"""The word packs on a board."""

import contextlib
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordchip.pack.shelf import SUFFIX
from wordchip_tools.device.console.game_console import GameConsole
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import PACK_FOLDER, pack_files, pack_path
from wordchip_tools.device.install.transfer import deliver, differing
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.device.link.ports import find_port
from wordchip_tools.device.link.serial_line import SerialLine
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.update_agent import STAGING


@dataclass(frozen=True)
class Inventory:
    sizes: dict[str, int]  # of each pack, by name
    room: int  # the size of the largest pack that would still fit


def name_of(path: str) -> str | None:
    """What the game calls the pack at a path on the board; None if that is no pack."""
    folder, _, file = path.partition("/")
    is_pack = folder == PACK_FOLDER and file.endswith(SUFFIX) and not file.startswith(".")
    return file.removesuffix(SUFFIX) if is_pack else None


def installed(link: BoardLink) -> dict[str, int]:
    """The size of each pack, by name."""
    return {
        name: size
        for path, size in sorted(link.entries(PACK_FOLDER).items())
        if (name := name_of(path)) and size is not None
    }


def inventory(port: str) -> Inventory:
    with stopped(port) as link:
        return Inventory(installed(link), link.room_for_one_file())


def add(port: str | None, dialogue: Dialogue, packs: Sequence[Path]) -> list[str]:
    """Install packs, over any of the same names. Returns what the game calls them."""
    files = pack_files(packs)
    with stopped(find_port(dialogue, port)) as link:
        root = link.entries()
        if PACK_FOLDER not in root or root[PACK_FOLDER] is not None:
            raise ToolError(
                "The game is not on this board. Install it with `wordchip flash` first."
            )
        there = link.entries(PACK_FOLDER)
        changed = differing(link, files, there)
        deliver(link, dialogue, changed)
        report_replaced(dialogue, changed, there)
    return [name for path in files if (name := name_of(path))]


def report_replaced(
    dialogue: Dialogue, sent: Iterable[str], before: Mapping[str, int | None]
) -> None:
    """Name each pack that a sent file took the place of. `before` lists what the board had."""
    for path in sent:
        if path in before and (name := name_of(path)):
            dialogue.say(f"Replaced the pack that the board had under the name {name}.")


def remove(port: str | None, dialogue: Dialogue, names: Sequence[str]) -> None:
    """Remove all of the named packs or none."""
    with stopped(find_port(dialogue, port)) as link:
        there = installed(link)
        for name in names:
            if name not in there:
                others = f"It has: {', '.join(there)}." if there else "It has none."
                raise ToolError(f"The board has no pack '{name}'. {others}")
        if there.keys() <= set(names):
            raise ToolError("That would leave the game without words. Add another pack first.")
        link.remove(*map(pack_path, names), STAGING)


@contextlib.contextmanager
def stopped(port: str) -> Iterator[BoardLink]:
    """As `BoardLink.open`. If the board had to be reset to wake it, it gets its date back."""
    with SerialLine(port) as line:
        with BoardLink(line).restarting() as link:
            yield link
        if line.was_reset:
            with contextlib.suppress(ToolError):  # there may be no game to tell
                GameConsole(line).set_clock()


def is_sound(link: BoardLink, path: str, size: int) -> bool:
    """Whether a pack on the board is whole, and in a format that this version reads."""
    data = link.read(path, size)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / f"copy{SUFFIX}"
        copy.write_bytes(data)
        try:
            pack_files([copy])
        except ToolError:
            return False
    return True
