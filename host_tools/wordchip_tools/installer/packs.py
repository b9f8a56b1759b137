"""The word packs on a board whose program is stopped."""

from wordchip_tools.errors import ToolError
from wordchip_tools.installer.config import read_config
from wordchip_tools.installer.errors import NOTHING_CHANGED
from wordchip_tools.installer.layout import PACK_FOLDER, pack_name_of, pack_path, pack_sizes
from wordchip_tools.installer.transfer import deliver, differing
from wordchip_tools.onboard.update_agent import STAGING

if False:
    from collections.abc import Sequence

    from wordchip_tools.installer.host import File, Host, Inventory, Listing, Move


async def take_inventory(host: "Host") -> "Inventory":
    return {
        "board": str((await read_config(host)).get("board", "")),
        "packs": pack_sizes(await host.call("entries", PACK_FOLDER)),
        "room": await host.call("room_for_one_file"),
    }


async def add_packs(host: "Host", files: "list[File]", is_typed: bool) -> None:
    """Over any of the same names. `is_typed` is as in a Request."""
    if (await host.call("entries", "")).get(PACK_FOLDER, 0) is not None:
        raise ToolError("The game is not on this board. " + host.advice["install"])
    listing = await host.call("entries", PACK_FOLDER)
    changed = await differing(host, files, listing)
    for file in changed:
        if file["path"] in listing and not is_typed:
            name = pack_name_of(file["path"])
            warning = f"The board has another pack called {name}. This replaces it."
            await host.confirm(warning, "Replace it", NOTHING_CHANGED)
    await deliver(host, changed)
    report_replaced(host, changed, listing)


async def remove_packs(host: "Host", names: "Sequence[str]", is_typed: bool) -> None:
    """All of them or none. `is_typed` is as in a Request."""
    present = sorted(pack_sizes(await host.call("entries", PACK_FOLDER)))
    for name in names:
        if name not in present:
            others = "It has: " + ", ".join(present) + "." if present else "It has none."
            raise ToolError(f"The board has no pack '{name}'. {others}")
    if all(name in names for name in present):
        raise ToolError("That would leave the game without words. Add another pack first.")
    if not is_typed:
        warning = (
            "This deletes the pack " + ", ".join(names) + " from the board, which may have the "
            "only copy. Its rounds and statistics stay in the save."
        )
        await host.confirm(warning, "Remove it", NOTHING_CHANGED)
    removals: list[Move] = [(pack_path(name), None) for name in names]
    removals.append((STAGING, None))
    await host.call("rearrange", removals)


def report_replaced(host: "Host", sent: "list[File]", before: "Listing") -> None:
    for file in sent:
        name = pack_name_of(file["path"])
        if name and file["path"] in before:
            host.say(f"Replaced the pack that the board had under the name {name}.")
