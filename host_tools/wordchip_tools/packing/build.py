"""From a recipe to a pack file."""

from pathlib import Path

from wordchip_tools import resources
from wordchip_tools.files import write_whole
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.writer import write_pack


def build_pack(
    recipe: Recipe, output: Path, *, font: Path = resources.FONT, strategy: bool = True
) -> list[str]:
    """Write the pack, or leave `output` as it was. Returns the report's lines."""
    contents, report = gather(recipe)
    pack = write_pack(contents, font=font, strategy=strategy)
    report.notes += pack.notes
    write_whole(output, pack.data)
    return [*report.lines(contents), f"Wrote {output} ({len(pack.data):,} bytes)"]
