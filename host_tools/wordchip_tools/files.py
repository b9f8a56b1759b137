"""Writing output files so that a failure never leaves half of one."""

import os
from pathlib import Path

from wordchip_tools.errors import ToolError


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
