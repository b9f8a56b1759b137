"""Finds MicroPython's unix port, installing conda-forge's build on first use."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

import platformdirs

from wordchip_tools.errors import ToolError

VERSION = "1.29.0"


def find_micropython(version: str = VERSION) -> Path:
    """The interpreter's path. WORDCHIP_MICROPYTHON, when set, stands in for the default version."""
    named = os.environ.get("WORDCHIP_MICROPYTHON")
    if named and version == VERSION:
        found = shutil.which(named)
        if found is None:
            raise ToolError(
                f"WORDCHIP_MICROPYTHON names '{named}', which is not a program. "
                "Correct it, or unset it to have MicroPython installed for you."
            )
        return Path(found).absolute()
    if sys.platform == "win32":
        raise ToolError(
            "This needs MicroPython's unix port, which does not run on Windows. "
            "Use WSL, Linux or macOS, or a real board with --port."
        )
    prefix = platformdirs.user_cache_path("wordchip") / f"micropython-{version}"
    program = prefix / "bin" / "micropython"
    if not program.exists():
        _install(version, prefix)
    return program


def _install(version: str, prefix: Path) -> None:
    try:
        import rattler
    except ImportError as error:
        raise ToolError(
            "This needs MicroPython's unix port. Run `pip install py-rattler` to have it fetched "
            "for you, or set WORDCHIP_MICROPYTHON to your own build."
        ) from error

    async def fetch(target: Path) -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"micropython=={version}"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, target, show_progress=False)

    prefix.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place when whole, so a cut download or a second process never sees half.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        draft = Path(scratch) / "prefix"
        try:
            asyncio.run(fetch(draft))
        except Exception as error:  # rattler's errors share no base class
            raise ToolError(
                f"MicroPython {version} could not be fetched from conda-forge ({error}). "
                "Check the network, or set WORDCHIP_MICROPYTHON to your own build."
            ) from error
        try:
            draft.rename(prefix)
        except OSError as error:
            if not (prefix / "bin" / "micropython").exists():
                raise ToolError(f"{prefix} is in the way. Delete it and try again.") from error
