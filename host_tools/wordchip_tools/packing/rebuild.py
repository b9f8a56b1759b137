"""Rebuild the shipped packs from their recipes in data/packs: `make packs`."""

from pathlib import Path

import click

from wordchip_tools import resources
from wordchip_tools.errors import ToolError, printable
from wordchip_tools.packing.build import build_pack
from wordchip_tools.packing.recipe import read_recipe


def recipe_folders() -> dict[str, Path]:
    recipes = resources.ROOT.glob("data/packs/*/recipe.toml")
    return {path.parent.name: path.parent for path in sorted(recipes)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(recipe_folders())))
def rebuild(names: tuple[str, ...]) -> None:
    """Rebuild the named packs, or all of them."""
    folders = recipe_folders()
    for name in names or folders:
        try:
            report = build_pack(read_recipe(folders[name]), resources.PACKS / f"{name}.wpk")
        except (ToolError, OSError) as error:
            raise click.ClickException(printable(f"{name}: {error}")) from error
        click.echo("\n".join(map(printable, report)) + "\n")


if __name__ == "__main__":
    rebuild()
