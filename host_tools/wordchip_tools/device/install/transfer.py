"""Changing a board's files so that it has all of the change or none.

New files go to a staging folder, which the game never reads, and are verified there. One last
call moves them into place. What a cut transfer had staged is not sent a second time.
"""

from collections.abc import Mapping, Sequence

from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.manifest import manifest_of
from wordchip_tools.device.link.board_link import BoardLink, Step
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.wording import counted, kilobytes


class NoRoomError(ToolError):
    """The files would not fit, so none was sent."""


def differing(
    link: BoardLink, files: Mapping[str, bytes], sizes: Mapping[str, int | None]
) -> dict[str, bytes]:
    """Those of `files` that the board does not already have. `sizes` lists what it has."""
    return {
        path: data
        for path, data in files.items()
        if sizes.get(path) != len(data) or not link.holds(path, data)
    }


def deliver(
    link: BoardLink,
    dialogue: Dialogue,
    files: Mapping[str, bytes],
    first: Sequence[Step] = (),
) -> None:
    """Put `files` on the board, just after making the moves and removals in `first`."""
    manifest = manifest_of(files)
    staging = link.prepare(manifest)
    if staging.needed > staging.free:
        raise NoRoomError(
            f"There is no room: this needs {kilobytes(staging.needed)} on the board, "
            f"which has {kilobytes(staging.free)} free, so nothing was "
            "changed. Choose fewer packs, or make room with `wordchip packs remove NAME`."
        )
    if staging.unsent:
        _stage(link, dialogue, {staging.staged[path]: files[path] for path in staging.unsent})
    into_place = [Step(staging.staged[file["path"]], new_path=file["path"]) for file in manifest]
    link.rearrange([*first, *into_place, Step(STAGING, new_path=None)])


def _stage(link: BoardLink, dialogue: Dialogue, files: Mapping[str, bytes]) -> None:
    total = sum(map(len, files.values()))
    count = counted(len(files), "file")
    sent = 0
    with dialogue.progress(f"Sending {count} ({kilobytes(total)})") as advance:

        def on_sent(size: int) -> None:
            nonlocal sent
            sent += size
            advance(sent, total)

        for name, data in files.items():
            link.put(name, data, on_sent)
