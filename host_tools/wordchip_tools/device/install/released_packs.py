"""Telling a shipped pack of an earlier release from one that the board's owner has changed."""

import hashlib
from collections.abc import Collection, Mapping

from wordchip_tools.device.install.bundle import pack_path
from wordchip_tools.device.link.board_link import BoardLink
from wordchip_tools.resources import ROOT, shipped_packs

# The output of `sha256sum *.wpk` in packs/, at each release.
DIGESTS = ROOT / "data" / "released-packs.sha256"


def released_digests(name: str) -> set[str]:
    """The SHA-256 of each copy of a shipped pack that has been released."""
    lines = map(str.split, DIGESTS.read_text("utf-8").splitlines())
    return {digest for digest, file in lines if file == f"{name}.wpk"}


def newer_copies(
    link: BoardLink, sizes: Mapping[str, int | None], skip: Collection[str]
) -> dict[str, bytes]:
    """Today's shipped packs, for those that the board has just as an earlier release had them.

    `sizes` lists the board's files. Keys, like those of `sizes` and `skip`, are paths on the board.
    """
    newer = {}
    for name, file in shipped_packs().items():
        path = pack_path(name)
        if path in skip or not sizes.get(path):
            continue
        data = file.read_bytes()
        earlier = released_digests(name) - {hashlib.sha256(data).hexdigest()}
        if earlier and link.digest(path) in earlier:
            newer[path] = data
    return newer
