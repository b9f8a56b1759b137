"""Changing a board's files so that it has all of the change or none.

New files go to a staging folder, which the game never reads, and are verified there. One last
call moves them into place. What a cut transfer had staged is not sent a second time.
"""

from wordchip_tools.installer.errors import NoRoomError
from wordchip_tools.installer.layout import MAIN
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.wording import counted, kilobytes

if False:
    from collections.abc import Sequence

    from wordchip_tools.installer.host import File, Host, Listing, Move


async def differing(host: "Host", files: "list[File]", listing: "Listing") -> "list[File]":
    """Those of `files` that the board does not already have."""
    found = []
    for file in files:
        has_its_size = listing.get(file["path"]) == file["size"]
        if not has_its_size or await host.call("digest", file["path"]) != file["sha256"]:
            found.append(file)
    return found


async def deliver(host: "Host", files: "list[File]", first: "Sequence[Move]" = ()) -> None:
    """Put `files` on the board, just after making the moves and removals in `first`."""
    # main.py is last, so that half a game is never started.
    files = sorted(files, key=lambda file: (file["path"] == MAIN, file["path"]))
    staging = await host.call("prepare", files)
    staged, needed, free = staging["staged"], staging["needed"], staging["free"]
    if needed > free:
        raise NoRoomError(
            f"There is no room: this needs {kilobytes(needed)} on the board, which has "
            f"{kilobytes(free)} free, so nothing was changed. " + host.advice["make room"]
        )
    unsent = [file for file in files if file["path"] in staging["unsent"]]
    if unsent:
        size = sum(file["size"] for file in unsent)
        count = counted(len(unsent), "file")
        with host.step(f"Sending {count} ({kilobytes(size)})", size):
            for file in unsent:
                await host.put(staged[file["path"]], file)
    moves = list(first)
    moves.extend((staged[file["path"]], file["path"]) for file in files)
    moves.append((STAGING, None))
    await host.call("rearrange", moves)
