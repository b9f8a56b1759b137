"""These tools as a wheel, for a visitor whose browser cannot reach a board.

The command that the install page gives has to be of the same version as the site.
"""

import base64
import hashlib
import importlib.metadata
import io
import zipfile
from functools import cache
from pathlib import Path

import tomli

import wordchip
from wordchip_tools.resources import FIRMWARE_PACKAGE, ONBOARD, ROOT

WHEEL = f"wordchip-{wordchip.__version__}-py3-none-any.whl"

_INFO = f"wordchip-{wordchip.__version__}.dist-info"
_WHEEL_INFO = "Wheel-Version: 1.0\nGenerator: wordchip\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


@cache
def tools_wheel() -> bytes:
    files = _package_files() | _metadata_files()
    record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{_INFO}/RECORD"] = "".join([*record, f"{_INFO}/RECORD,,\n"]).encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)  # with no date
    return wheel.getvalue()


def _package_files() -> dict[str, bytes]:
    sources = {FIRMWARE_PACKAGE: "wordchip", ONBOARD.parent: "wordchip_tools"}
    if not ROOT.is_relative_to(ONBOARD.parent):  # a checkout, whose data lies outside the package
        project = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
        sources |= {ROOT / source: target for source, target in included.items()}
    return {
        (target / path.relative_to(source)).as_posix(): path.read_bytes()
        for source, target in sources.items()
        for path in [source, *sorted(source.rglob("*"))]
        if path.is_file() and not _is_clutter(path.relative_to(source))
    }


def _is_clutter(path: Path) -> bool:
    return any(part == "__pycache__" or part.startswith(".") for part in path.parts)


def _metadata_files() -> dict[str, bytes]:
    installed = importlib.metadata.distribution("wordchip")
    lines = ["Metadata-Version: 2.1", "Name: wordchip", f"Version: {wordchip.__version__}"]
    for field in ("Requires-Python", "Provides-Extra", "Requires-Dist"):
        lines += [f"{field}: {value}" for value in installed.metadata.get_all(field) or ()]
    return {
        f"{_INFO}/METADATA": "\n".join([*lines, ""]).encode(),
        f"{_INFO}/entry_points.txt": (installed.read_text("entry_points.txt") or "").encode(),
        f"{_INFO}/WHEEL": _WHEEL_INFO.encode(),
    }


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
