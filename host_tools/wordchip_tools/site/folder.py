"""Writes a site into a folder, and never over someone else's files."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from wordchip_tools.output_folder import OutputFolder

LISTING = "wordchip-site.json"


def check_folder(folder: Path) -> None:
    """Refuse a folder that is not new, empty or an earlier site."""
    OutputFolder(folder, LISTING, "site").check()


def write_site(files: Mapping[str, bytes], folder: Path, inputs: Iterable[Path] = ()) -> None:
    """An earlier site's stale files go. What its owner added, such as CNAME or .git, stays."""
    OutputFolder(folder, LISTING, "site").write(files, inputs)
