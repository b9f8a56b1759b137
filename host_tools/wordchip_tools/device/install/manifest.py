"""Describes this computer's files to the installer and the install page."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import wordchip
from wordchip_tools.device.boards.board_file import Board
from wordchip_tools.device.install.bundle import pack_files
from wordchip_tools.installer import host
from wordchip_tools.installer.config import CONFIG
from wordchip_tools.installer.layout import pack_name_of, pack_path
from wordchip_tools.resources import FIRMWARE_PACKAGE, ROOT, shipped_packs

# The output of `sha256sum *.wpk` in packs/, at each release.
RELEASED_PACKS = ROOT / "data" / "released-packs.sha256"


class Contents:
    """Keeps the bytes of each file that it has described, under their digest."""

    def __init__(self) -> None:
        self.by_digest: dict[str, bytes] = {}

    def file(self, path: str, data: bytes) -> host.File:
        self.by_digest[_digest(data)] = data
        return host.File(path=path, size=len(data), sha256=_digest(data))

    def files(self, files: Mapping[str, bytes]) -> list[host.File]:
        return [self.file(path, data) for path, data in files.items()]

    def bundle(self, files: Mapping[str, bytes]) -> host.Bundle:
        """Of the files from `build_bundle`."""
        config = json.loads(files[CONFIG])
        code = {p: data for p, data in files.items() if p != CONFIG and not pack_name_of(p)}
        return host.Bundle(
            config={key: config[key] for key in config if key not in ("pack", "language")},
            files=self.files(code),
        )

    def packs(self, paths: Sequence[Path]) -> list[host.Pack]:
        """Each is checked whole, and named once."""
        return [self._pack(pack_name_of(path), data) for path, data in pack_files(paths).items()]

    def release(self, boards: Iterable[Board], mpy_version: int) -> host.Release:
        sources = FIRMWARE_PACKAGE.rglob("*.py")
        return host.Release(
            version=wordchip.__version__,
            mpy_version=mpy_version,
            boards=[describe_board(board) for board in boards],
            shipped_packs=self.packs(list(shipped_packs().values())),
            source_digests=sorted({_digest(path.read_bytes()) for path in sources}),
        )

    def _pack(self, name: str, data: bytes) -> host.Pack:
        file = self.file(pack_path(name), data)
        shipped = shipped_packs().get(name)
        is_shipped = shipped is not None and shipped.read_bytes() == data
        earlier = released_digests(name) - {file["sha256"]} if is_shipped else set()
        return host.Pack(
            name=name, file=file, is_shipped=is_shipped, earlier_digests=sorted(earlier)
        )


def describe_board(board: Board) -> host.Board:
    return host.Board(name=board.name, chip=board.chip, hardware=board.hardware)


def released_digests(name: str) -> set[str]:
    """The SHA-256 of each copy of a shipped pack that has been released."""
    lines = map(str.split, RELEASED_PACKS.read_text("utf-8").splitlines())
    return {digest for digest, file in lines if file == f"{name}.wpk"}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
