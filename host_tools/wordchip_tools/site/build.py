"""Every file of a site, by its path."""

from collections.abc import Sequence
from pathlib import Path

from wordchip_tools.device.install.bundle import pack_files
from wordchip_tools.resources import WEB
from wordchip_tools.site.runtime import runtime_files


def site_files(packs: Sequence[Path], title: str | None = None) -> dict[str, bytes]:
    """The first pack is the default."""
    return pack_files(packs) | runtime_files() | web_files("shared")


def web_files(folder: str) -> dict[str, bytes]:
    """One folder of web/, as it stands."""
    paths = sorted(path for path in (WEB / folder).rglob("*") if path.is_file())
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
