"""Writes a site into a folder, and never over someone else's files."""

import json
from collections.abc import Mapping
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole

LISTING = "wordchip-site.json"  # it marks the folder as ours, and names the files that we wrote


def check_folder(folder: Path) -> None:
    """Refuse a folder that is not new, empty or an earlier site."""
    _earlier_files(folder)


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """An earlier site's stale files go. What its owner added, such as CNAME or .git, stays."""
    earlier = _earlier_files(folder)
    for name in sorted(files.keys() - earlier):
        if (folder / name).exists():
            raise ToolError(f"{folder / name} is not from an earlier site. Move it out of the way.")
    folder.mkdir(parents=True, exist_ok=True)
    _write_listing(folder, earlier | files.keys())  # first, so that a run that is cut is mended
    for name in sorted(files, key=lambda name: name.endswith(".html")):  # a page after its parts
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, files[name])
    stale = earlier - files.keys()
    for path in list(folder.rglob("*")):  # by what is there, so the listing cannot lead outside
        if path.relative_to(folder).as_posix() in stale and path.is_file():
            path.unlink()
    _write_listing(folder, set(files))


def _earlier_files(folder: Path) -> set[str]:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        return set(json.loads((folder / LISTING).read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ToolError(
            f"{folder} is neither empty nor an earlier site. Choose a new folder."
        ) from error


def _write_listing(folder: Path, names: set[str]) -> None:
    write_whole(folder / LISTING, json.dumps({"files": sorted(names)}, indent=1).encode())
