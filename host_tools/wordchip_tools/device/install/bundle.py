"""The files that go on a board."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from wordchip_tools.device.boards.board_file import Board
from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.device.code.files import compile_module, firmware_files
from wordchip_tools.errors import ToolError
from wordchip_tools.installer.config import CONFIG, config_text
from wordchip_tools.installer.layout import BUNDLE_LISTING
from wordchip_tools.installer.layout import PACK_FOLDER as PACK_FOLDER
from wordchip_tools.installer.layout import pack_path as pack_path
from wordchip_tools.messages.languages import catalogue_files
from wordchip_tools.output_folder import OutputFolder
from wordchip_tools.packing.checking import check_sums, opened
from wordchip_tools.resources import FIRMWARE_MAIN

_DRIVER = "st7789py"
_MAX_NAME = 40
_HOLD_POWER = "from machine import Pin\n\nPin({pin}, Pin.OUT, value=1, hold=True)  # stay on\n\n"


def pack_name(path: Path) -> str:
    """What the game calls a pack: its file's name, in a form that is easy to type.

    Letters, their marks and digits stay, and so do the signs that end a word like C++ or C#.
    Each run of anything else becomes a hyphen.
    """
    kept = ""
    for char in unicodedata.normalize("NFC", path.stem):
        is_word_sign = char in "+#" and kept[-1:].strip(" _.-") != ""
        is_mark = unicodedata.category(char).startswith("M")
        kept += char if char.isalnum() or char in "_.-" or is_word_sign or is_mark else " "
    return "-".join(kept.split()).strip(".-")[:_MAX_NAME] or "pack"


def pack_files(paths: Sequence[Path]) -> dict[str, bytes]:
    """Packs, checked whole, under their paths on the board."""
    files: dict[str, bytes] = {}
    for path in paths:
        with opened(path) as pack:
            check_sums(pack)
        data = path.read_bytes()
        if files.setdefault(pack_path(pack_name(path)), data) != data:
            raise ToolError(f"Two different packs are called {pack_name(path)}. Rename one file.")
    return files


def build_bundle(
    board: Board,
    packs: Sequence[Path],
    *,
    driver: Path | None = None,
    source: bool = False,
    debug: bool = False,
    language: Path | None = None,
) -> dict[str, bytes]:
    """Every file, by its path on the board. The first pack and `language` are the defaults."""
    files = {"main.py": _main_for(board), **pack_files(packs)}
    hardware = dict(board.hardware)
    if driver is not None:
        if not board.has_screen:
            raise ToolError(f"The board {board.name} has no screen. Add --board, or drop --driver.")
        if hardware["panel"].get("controller", "st7789") != "st7789":
            raise ToolError(f"{_DRIVER} may not suit the panel of {board.name}. Drop --driver.")
        hardware["panel"] = hardware["panel"] | {"driver": _DRIVER}
        files |= _driver_file(driver, board, source)
    config: dict[str, object] = {"board": board.name, "pack": pack_name(packs[0]), **hardware}
    if language is not None:
        config["language"] = language.stem
    files[CONFIG] = config_text(config).encode()

    files |= firmware_files(hardware, source=source, debug=debug)
    files |= catalogue_files(board.has_screen, language)
    if board.has_screen:
        from wordchip.screen.handheld import FONT
        from wordchip_tools.packing.writing.screen_font import screen_font

        files[FONT] = screen_font(hardware)
    return files


def mpy_version(bundle: Mapping[str, bytes]) -> int:
    """The second byte of any compiled file. For plain bytecode, no more has to match."""
    return next(data[1] for path, data in bundle.items() if path.endswith(".mpy"))


def write_bundle(files: Mapping[str, bytes], folder: Path, inputs: Iterable[Path | None]) -> None:
    """Write into a new folder, or over an earlier bundle, whose stale files go."""
    OutputFolder(folder, BUNDLE_LISTING, "bundle").write(files, inputs)


def _main_for(board: Board) -> bytes:
    """A board that holds its own power does so before any of the game's code loads."""
    mark, code = FIRMWARE_MAIN.read_bytes().split(b"\n", 1)
    if "power" in board.hardware:
        code = _HOLD_POWER.format(pin=int(board.hardware["power"]["hold"])).encode() + code
    return mark + b"\n" + code


def _driver_file(path: Path, board: Board, source: bool) -> dict[str, bytes]:
    if not path.is_file():
        raise ToolError(f"There is no file {path}. Give --driver your copy of {_DRIVER}.py.")
    if not re.search(rb"^class ST7789\b", path.read_bytes(), re.MULTILINE):
        raise ToolError(f"{path} has no class ST7789. Give --driver your copy of {_DRIVER}.py.")
    if source:
        return {f"{_DRIVER}.py": path.read_bytes()}
    # Unlike our code, the usual driver has viper functions, which are compiled for one chip.
    return compile_module(path, f"{_DRIVER}.py", f"-march={CHIP_PINS[board.chip].native_arch}")
