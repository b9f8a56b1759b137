"""Finds MicroPython's unix port, installing conda-forge's build on first use."""

import os
import shutil
import sys
from pathlib import Path

from wordchip_tools.conda import conda_prefix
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
    prefix = conda_prefix("micropython", version, "set WORDCHIP_MICROPYTHON to your own build")
    return prefix / "bin" / "micropython"
