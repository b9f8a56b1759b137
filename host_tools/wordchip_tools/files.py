"""Writing output files, never over somebody's work, and never by halves."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from wordchip.saving.files import set_aside
from wordchip_tools.errors import ToolError


def require_not_an_input(output: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse an `-o` that would overwrite a file that the command reads."""
    if output.exists() and any(path and path.exists() and output.samefile(path) for path in inputs):
        raise ToolError(f"{output} is one of the inputs. Give -o another name.")


def require_replaceable(output: Path, is_ours: Callable[[Path], bool], contents: str) -> None:
    """Refuse an `-o` that exists, unless it is empty or the same command's earlier output."""
    if output.exists() and not (
        output.is_file() and (not output.stat().st_size or is_ours(output))
    ):
        raise ToolError(
            f"{output} exists, and is not {contents} just as this command wrote it. "
            "Give -o another name, or delete it first."
        )


def write_keeping(path: Path, data: bytes) -> str:
    """As `write_whole`, but the file that was there gets a spare name, which is returned."""
    kept = set_aside(str(path))
    try:
        write_whole(path, data)
    except ToolError:
        Path(kept).rename(path)
        raise
    return kept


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
