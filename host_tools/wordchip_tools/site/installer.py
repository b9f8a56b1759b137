"""The install page's part of a site. web/install/manifest.js describes what is written here."""

import contextlib
import hashlib
import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordchip_tools.device.boards.board_file import Board, load_board, shipped_boards
from wordchip_tools.device.code.name_map import NAME_MAP, NameMap
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install.bundle import build_bundle, mpy_version, pack_name
from wordchip_tools.device.install.manifest import Contents, describe_board
from wordchip_tools.device.install.micropython_image import (
    MEGABYTE,
    MicroPythonImage,
    choose_image,
    read_image,
)
from wordchip_tools.device.link.board_link import AGENTS
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.doctor.scripts import AGENT, PARTS, WAITS
from wordchip_tools.installer.host import Bundle, File
from wordchip_tools.installer.runtime import PROBE
from wordchip_tools.messages.languages import catalogue_files, shipped_languages
from wordchip_tools.packing.listing import summary
from wordchip_tools.resources import FIRMWARE_PACKAGE, ONBOARD, WEB, find_packs, shipped_packs
from wordchip_tools.site.build import web_files
from wordchip_tools.site.credits import credits_of
from wordchip_tools.site.esptool_js import ESPTOOL, esptool_licences
from wordchip_tools.site.runtime import join_files
from wordchip_tools.site.tools_wheel import WHEEL, tools_wheel

ALL_BOARDS = "all"

_FLASH_SIZES = [MEGABYTE << power for power in range(9)]  # all that esptool-js can detect
_SHIPPED_TITLE = re.compile(r"# (?:The )?(.+?)(?:,|\. |\.?$)", re.MULTILINE)


def installer_files(
    board_arguments: Sequence[str],
    packs: Sequence[Path],
    firmware: Sequence[Path],
    dialogue: Dialogue,
) -> dict[str, bytes]:
    """The page offers every shipped pack as well, with `packs` ticked."""
    boards = _find_boards(board_arguments)
    images = _find_images({board.chip for board in boards.values()}, firmware, dialogue)
    bundles = {path: build_bundle(board, packs) for path, board in boards.items()}
    every_pack = {pack_name(path): path for path in packs}
    every_pack |= {name: path for name, path in shipped_packs().items() if name not in every_pack}
    contents = Contents()
    manifest = {
        "release": contents.release(boards.values(), mpy_version(next(iter(bundles.values())))),
        "boards": [
            _board_entry(contents, path, board, contents.bundle(bundles[path]))
            for path, board in boards.items()
        ],
        "packs": [_pack_entry(contents, path, path in packs) for path in every_pack.values()],
        "hasChosenPacks": list(packs) != find_packs(()),
        "languages": list(shipped_languages()),
        "images": {image.chip: _image_entry(contents, image) for image in images},
        "python": contents.file("python", join_files(_python_files())),
        "tools": WHEEL,
        "scripts": _doctors_scripts(contents, [bundle[NAME_MAP] for bundle in bundles.values()]),
        "protocol": {"probe": PROBE, "agents": [agent.read_text("utf-8") for agent in AGENTS]},
    }
    own = {
        "install/manifest.json": json.dumps(manifest, ensure_ascii=False).encode(),
        "install/credits.txt": credits_of(every_pack) + esptool_licences(),
        f"install/{WHEEL}": tools_wheel(),
        "vendor/esptool.js": ESPTOOL.read("bundle.js"),
    }
    # Named after their digests, so that no cache can mix two versions of a site.
    stored = {f"install/files/{digest}.bin": data for digest, data in contents.by_digest.items()}
    page = {path: data for path, data in web_files("install").items() if not path.endswith(".ts")}
    return page | own | stored


def _find_boards(arguments: Sequence[str]) -> dict[Path, Board]:
    """Each board, by its file."""
    shipped = {name: load_board(name) for name in shipped_boards()}
    screens_first = sorted(shipped, key=lambda name: not shipped[name].has_screen)
    boards: dict[Path, Board] = {}
    for argument in arguments:
        for name in screens_first if argument == ALL_BOARDS else [argument]:
            board = load_board(name)
            if any(other.name == board.name and other != board for other in boards.values()):
                raise ToolError(f"Two different boards are called {board.name}. Rename one file.")
            is_shipped = board in shipped.values()
            boards[shipped_boards()[board.name] if is_shipped else Path(name).resolve()] = board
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


def _board_entry(contents: Contents, path: Path, board: Board, bundle: Bundle) -> dict[str, Any]:
    """A shipped board's file begins with a comment, and that with the board's real name."""
    is_shipped = path in shipped_boards().values()
    title = _SHIPPED_TITLE.match(path.read_text("utf-8")) if is_shipped else None
    return {
        **describe_board(board),
        **_for_the_command(contents, board.name, path, is_shipped),
        "title": title[1] if title else board.name,
        "bundle": bundle,
    }


def _pack_entry(contents: Contents, path: Path, is_ticked: bool) -> dict[str, Any]:
    (pack,) = contents.packs([path])
    title, _, lengths = summary(path).rpartition(": ")
    return {
        **pack,
        **_for_the_command(contents, pack["name"], path, pack["is_shipped"]),
        "title": title,
        "contents": lengths,
        "isDefault": is_ticked,
    }


def _for_the_command(contents: Contents, name: str, path: Path, is_shipped: bool) -> dict[str, Any]:
    """What a visitor gives `wordchip flash` for a board or a pack, and has to download first."""
    if is_shipped:
        return {"argument": name}
    download = contents.file(f"{name}{path.suffix}", path.read_bytes())
    return {"argument": shlex.quote(download["path"]), "download": download}


def _image_entry(contents: Contents, image: MicroPythonImage) -> dict[str, Any]:
    filesystems = {}
    for flash_size in _FLASH_SIZES:
        with contextlib.suppress(ToolError):  # too small a flash
            partition = image.files_partition(flash_size)
            filesystems[flash_size] = {"offset": partition.offset, "size": partition.size}
    return {
        "title": image.title,
        "offset": image.offset,
        "file": contents.file(image.chip, image.data),
        "md5": hashlib.md5(image.data, usedforsecurity=False).hexdigest(),
        "filesystems": filesystems,
    }


def _doctors_scripts(contents: Contents, name_maps: Sequence[bytes]) -> dict[str, dict[str, File]]:
    """By the digest of each build's names, since the page cannot translate them itself."""
    builds = {hashlib.sha256(names).hexdigest(): NameMap.from_bytes(names) for names in name_maps}

    def translated(names: NameMap, *files: str) -> dict[str, File]:
        sources = {file: names.translate((ONBOARD / file).read_text("utf-8")) for file in files}
        return {file: contents.file(file, source.encode()) for file, source in sources.items()}

    as_written = {"": translated(NameMap(), AGENT, WAITS, PARTS)}
    return as_written | {
        digest: translated(build, WAITS, PARTS) for digest, build in builds.items()
    }


def _python_files() -> dict[str, bytes]:
    """What runs in the page: the installer, the firmware, the simulated chip and the page's own."""
    tools = ONBOARD.parent
    sources = {
        "wordchip_installer": WEB / "python" / "wordchip_installer",
        "wordchip": FIRMWARE_PACKAGE,
        "wordchip_tools/onboard": ONBOARD,
        "wordchip_tools/installer": tools / "installer",
    }
    files = {f"wordchip_tools/{n}": (tools / n).read_bytes() for n in ("errors.py", "wording.py")}
    for package, folder in sources.items():
        for path in sorted(folder.rglob("*.py")):
            files[f"{package}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    return files | catalogue_files(with_glyphs=False)
