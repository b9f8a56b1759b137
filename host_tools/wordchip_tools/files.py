"""Writing output files so that a failure never leaves half of one."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordchip_tools.errors import ToolError


def require_not_an_input(output: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse an `-o` that would overwrite a file that the command reads."""
    if output.exists() and any(path and path.exists() and output.samefile(path) for path in inputs):
        raise ToolError(f"{output} is one of the inputs. Give -o another name.")


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or leave it as it was."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ToolError(f"Cannot write {path}: {error.strerror}. Choose another path.") from error
