"""Installs a program from conda-forge into the cache, for a computer that lacks it."""

import asyncio
import tempfile
from pathlib import Path

import platformdirs

from wordchip_tools.errors import ToolError


def conda_prefix(package: str, version: str, otherwise: str) -> Path:
    """The folder where `package` is installed. `otherwise` says how to do without conda-forge."""
    prefix = platformdirs.user_cache_path("wordchip") / f"{package}-{version}"
    if not (prefix / "conda-meta").is_dir():
        _install(f"{package}={version}", prefix, otherwise)
    return prefix


def _install(spec: str, prefix: Path, otherwise: str) -> None:
    try:
        import rattler
    except ImportError as error:
        raise ToolError(
            f"This needs {spec}. Run `pip install py-rattler` to have it fetched for you, "
            f"or {otherwise}."
        ) from error

    async def fetch(target: Path) -> None:
        records = await rattler.solve(
            ["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect()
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
                f"{spec} could not be fetched from conda-forge ({error}). "
                f"Check the network, or {otherwise}."
            ) from error
        try:
            draft.rename(prefix)
        except OSError as error:
            if not (prefix / "conda-meta").is_dir():
                raise ToolError(f"{prefix} is in the way. Delete it and try again.") from error
