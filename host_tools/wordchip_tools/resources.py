"""Where the shipped files are, in a checkout or in an installed wheel."""

from collections.abc import Sequence
from pathlib import Path

import wordchip
from wordchip_tools.errors import ToolError

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

FIRMWARE_PACKAGE = Path(wordchip.__file__).resolve().parent
FIRMWARE_MAIN = ROOT / "firmware" / "main.py"
ONBOARD = _PACKAGE / "onboard"
BOARDS = ROOT / "boards"
PACKS = ROOT / "packs"
WEB = ROOT / "web"
LANGUAGES = ROOT / "data" / "languages"
MESSAGES = ROOT / "data" / "messages"
FONT = ROOT / "data" / "fonts" / "NotoSansMono-Bold.ttf"
FALLBACK_FONTS = [FONT.with_name(f"Noto{name}-Bold.ttf") for name in ("SansHebrew", "NaskhArabic")]
EMOJI_FONT = FONT.with_name("TwemojiMozilla.ttf")

DEFAULT_PACKS = ("en", "fr", "maker")


def shipped_packs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(PACKS.glob("*.wpk"), key=lambda path: path.stem)}


def own_file(name: str, suffix: str) -> Path | None:
    """The suffix may be left out, as it is for the shipped files."""
    return next((path for path in (Path(name), Path(name + suffix)) if path.is_file()), None)


def find_packs(names_or_paths: Sequence[str]) -> list[Path]:
    """The files behind repeated --pack options, or with none the default packs."""
    return [find_pack(name) for name in names_or_paths or DEFAULT_PACKS]


def find_pack(name_or_path: str) -> Path:
    """The file behind a PACK argument."""
    shipped = shipped_packs()
    if name_or_path in shipped:
        return shipped[name_or_path]
    if path := own_file(name_or_path, ".wpk"):
        return path
    raise ToolError(
        f"There is no pack '{name_or_path}'. "
        f"Give the path of a .wpk file, or one of: {', '.join(shipped)}."
    )
