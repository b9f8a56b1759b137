"""The install page's part of a site. web/install/manifest.js describes what is written here."""

import contextlib
import hashlib
import json
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordchip.start import CONFIG
from wordchip_tools.device.boards.board_file import Board, load_board, shipped_boards
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import (
    PACK_FOLDER,
    build_bundle,
    mpy_version,
    pack_files,
    pack_name,
)
from wordchip_tools.device.install.manifest import ListedFile, manifest_of
from wordchip_tools.device.install.micropython_image import (
    MEGABYTE,
    MicroPythonImage,
    choose_image,
    read_image,
)
from wordchip_tools.device.install.released_packs import released_digests
from wordchip_tools.device.link.board_link import AGENTS
from wordchip_tools.device.link.runtime import OLDEST_VERSION, PROBE
from wordchip_tools.errors import ToolError
from wordchip_tools.messages.languages import catalogue_files, shipped_languages
from wordchip_tools.onboard.update_agent import STAGING
from wordchip_tools.packing.listing import summary
from wordchip_tools.resources import FIRMWARE_PACKAGE, ONBOARD, WEB, shipped_packs
from wordchip_tools.site.build import web_files
from wordchip_tools.site.credits import credits_of
from wordchip_tools.site.esptool_js import ESPTOOL, esptool_licences
from wordchip_tools.site.runtime import join_files

ALL_BOARDS = "all"

_FLASH_SIZES = [MEGABYTE << power for power in range(9)]  # all that esptool-js can detect


class _Shelf:
    """Keeps files under their digests, so that no cache can mix two versions of a site."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def keep(self, files: Mapping[str, bytes]) -> list[ListedFile]:
        manifest = manifest_of(files)
        for file in manifest:
            self.files[f"install/files/{file['sha256']}.bin"] = files[file["path"]]
        return manifest

    def keep_one(self, path: str, data: bytes) -> ListedFile:
        return self.keep({path: data})[0]


def installer_files(
    board_arguments: Sequence[str],
    packs: Sequence[Path],
    firmware: Sequence[Path],
    dialogue: Dialogue,
) -> dict[str, bytes]:
    """The page offers every shipped pack as well, with `packs` ticked."""
    boards = _find_boards(board_arguments)
    images = _find_images({board.chip for board in boards.values()}, firmware, dialogue)
    bundles = {argument: build_bundle(board, packs) for argument, board in boards.items()}
    shelf = _Shelf()
    manifest = {
        "boards": [_board_entry(shelf, name, boards[name], bundles[name]) for name in boards],
        "packs": _pack_entries(shelf, packs),
        "languages": list(shipped_languages()),
        "images": {image.chip: _image_entry(shelf, image) for image in images},
        "python": shelf.keep_one("python", join_files(_python_files())),
        "protocol": {
            "probe": PROBE,
            "agents": [agent.read_text("utf-8") for agent in AGENTS],
            "staging": STAGING,
            "oldestVersion": OLDEST_VERSION,
            "mpyVersion": mpy_version(next(iter(bundles.values()))),
        },
    }
    every_pack = shipped_packs() | {pack_name(path): path for path in packs}
    own = {
        "install/manifest.json": json.dumps(manifest).encode(),
        "install/credits.txt": credits_of(every_pack) + esptool_licences(),
    }
    page = {path: data for path, data in web_files("install").items() if not path.endswith(".ts")}
    return page | own | shelf.files | {"vendor/esptool.js": ESPTOOL.read("bundle.js")}


def _find_boards(arguments: Sequence[str]) -> dict[str, Board]:
    """Each board, by what a visitor would give `wordchip flash --board` for it."""
    shipped = {name: load_board(name) for name in shipped_boards()}
    screens_first = sorted(shipped, key=lambda name: not shipped[name].has_screen)
    boards: dict[str, Board] = {}
    for argument in arguments:
        for name in screens_first if argument == ALL_BOARDS else [argument]:
            board = load_board(name)
            if any(other.name == board.name and other != board for other in boards.values()):
                raise ToolError(f"Two different boards are called {board.name}. Rename one file.")
            boards[board.name if board in shipped.values() else Path(name).name] = board
    return boards


def _find_images(
    chips: set[str], firmware: Sequence[Path], dialogue: Dialogue
) -> list[MicroPythonImage]:
    given: dict[str, MicroPythonImage] = {}
    for path in firmware:
        image = read_image(path)
        if image.chip not in chips:
            raise ToolError(
                f"{path} is for an {image.chip}, and none of the boards is one. "
                "Leave it out, or add its board with --board."
            )
        if given.setdefault(image.chip, image) != image:
            raise ToolError(f"Two different firmware files are for the {image.chip}. Choose one.")
    return [given.get(chip) or choose_image(chip, None, dialogue) for chip in sorted(chips)]


def _board_entry(
    shelf: _Shelf, argument: str, board: Board, bundle: Mapping[str, bytes]
) -> dict[str, Any]:
    code = {
        path: data
        for path, data in bundle.items()
        if path != CONFIG and not path.startswith(f"{PACK_FOLDER}/")
    }
    return {
        "name": board.name,
        "title": board.name,
        "argument": shlex.quote(argument),
        "chip": board.chip,
        "config": json.loads(bundle[CONFIG]),
        "files": shelf.keep(code),
    }


def _pack_entries(shelf: _Shelf, ticked: Sequence[Path]) -> list[dict[str, Any]]:
    shipped = shipped_packs()
    own = {pack_name(path): path for path in ticked}
    others = {name: path for name, path in shipped.items() if name not in own}
    entries = []
    for name, path in (own | others).items():
        (file,) = shelf.keep(pack_files([path]))
        is_shipped = path == shipped.get(name)
        earlier = released_digests(name) - {file["sha256"]} if is_shipped else set()
        title, _, contents = summary(path).rpartition(": ")
        entries.append(
            {
                "name": name,
                "title": title,
                "contents": contents,
                "argument": shlex.quote(name if is_shipped else path.name),
                "isDefault": name in own,
                "file": file,
                "earlierDigests": sorted(earlier),
            }
        )
    return entries


def _image_entry(shelf: _Shelf, image: MicroPythonImage) -> dict[str, Any]:
    filesystems = {}
    for flash_size in _FLASH_SIZES:
        with contextlib.suppress(ToolError):  # too small a flash
            partition = image.files_partition(flash_size)
            filesystems[flash_size] = {"offset": partition.offset, "size": partition.size}
    return {
        "title": image.title,
        "offset": image.offset,
        "file": shelf.keep_one(image.chip, image.data),
        "md5": hashlib.md5(image.data, usedforsecurity=False).hexdigest(),
        "filesystems": filesystems,
    }


def _python_files() -> dict[str, bytes]:
    """What runs in the page: the firmware, the simulated chip, and the page's own modules."""
    folders = {
        "wordchip_installer/": WEB / "python" / "wordchip_installer",
        "wordchip/": FIRMWARE_PACKAGE,
        "wordchip_tools/onboard/": ONBOARD,
    }
    return catalogue_files(with_glyphs=False) | {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for prefix, folder in folders.items()
        for path in sorted(folder.rglob("*.py"))
    }
