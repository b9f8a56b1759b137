"""Every file of a site, by its path."""

from collections.abc import Sequence
from pathlib import Path

from wordchip_tools.device.install.bundle import pack_name
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import WEB
from wordchip_tools.site.credits import CREDITS, credits_of
from wordchip_tools.site.game_files import game_files
from wordchip_tools.site.home_screen import home_screen_files
from wordchip_tools.site.page import PAGE, page_for

DEFAULT_TITLE = "wordchip"
_LONGEST_TITLE = 80


def site_files(
    packs: Sequence[Path], title: str | None = None, *, has_installer: bool = False
) -> dict[str, bytes]:
    """The first pack is the default."""
    title = DEFAULT_TITLE if title is None else " ".join(title.split())
    if not 1 <= len(title) <= _LONGEST_TITLE or title != title.encode(errors="replace").decode():
        raise ToolError(f"Give --title 1 to {_LONGEST_TITLE} characters, in UTF-8.")
    by_name = {pack_name(path): path for path in packs}
    files = game_files(packs) | {CREDITS: credits_of(by_name)} | home_screen_files(title)
    page = page_for(files, by_name, title, has_installer)
    return files | {PAGE: page, "sw.js": (WEB / "worker" / "sw.js").read_bytes()}


def web_files(folder: str) -> dict[str, bytes]:
    """One folder of web/, as it stands."""
    paths = sorted(path for path in (WEB / folder).rglob("*") if path.is_file())
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
