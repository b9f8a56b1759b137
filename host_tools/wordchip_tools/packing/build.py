"""From a recipe to a pack file."""

from datetime import date
from pathlib import Path

from wordchip.pack.container import MAGIC
from wordchip_tools import resources
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_keeping, write_whole
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.lists.opening import first_bytes, split_name
from wordchip_tools.packing.numbering.choice import numbered
from wordchip_tools.packing.progress import Progress, no_progress
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.writing.writer import write_pack

ROOM_ON_4MB_BOARD = 1_800_000  # bytes left beside MicroPython and the game


def build_pack(
    recipe: Recipe,
    output: Path,
    *,
    font: Path = resources.FONT,
    strategy: bool = True,
    progress: Progress = no_progress,
) -> list[str]:
    """Write the pack, or leave `output` as it was. Returns the report's lines."""
    _check_output(output, [*(split_name(given)[0] for given in recipe.lists), recipe.rules, font])
    contents, report = gather(recipe, progress)
    contents, report.numbering, displaces_another = numbered(contents, recipe, output, date.today())
    progress("Building the pack", 0, None)
    pack = write_pack(contents, font=font, strategy=strategy)
    report.notes += pack.notes
    if len(pack.data) > ROOM_ON_4MB_BOARD:
        report.notes.append(
            f"This pack is too big for a 4 MB board, which has about {ROOM_ON_4MB_BOARD:,} bytes "
            "free. Use fewer lengths, or fewer answers with --common or --answers."
        )
    if displaces_another:  # it may be the only record of its puzzle numbers
        report.numbering.append(f"That pack is kept as {write_keeping(output, pack.data)}.")
    else:
        write_whole(output, pack.data)
    return [*report.lines(contents), f"Wrote {output} ({len(pack.data):,} bytes)"]


def _check_output(output: Path, inputs: list[Path | None]) -> None:
    """Refuse now what would fail, or do harm, after a long build."""
    if not output.parent.is_dir():
        raise ToolError(f"There is no folder {output.parent}. Create it, or choose another -o.")
    if not output.exists():
        return
    if not output.is_file():
        raise ToolError(f"{output} is a folder or a device. Give -o a file, such as words.wpk.")
    if any(path and path.exists() and path.samefile(output) for path in inputs):
        raise ToolError(f"{output} is also an input, and would be lost. Choose another -o.")
    if not MAGIC.startswith(first_bytes(output)[: len(MAGIC)]):
        raise ToolError(
            f"{output} exists and is not a pack, so it would be lost. Choose another -o."
        )
