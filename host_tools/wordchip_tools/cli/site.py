from pathlib import Path

import click

from wordchip_tools.cli.options import packs_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import find_packs
from wordchip_tools.wording import counted, kilobytes


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@packs_option
@click.option("--title", metavar="TEXT", help="The page's heading. [default: wordchip]")
def site(folder: Path, packs: tuple[str, ...], title: str | None) -> None:
    """Write a static website with the game into DIR."""
    from wordchip_tools.site.build import site_files
    from wordchip_tools.site.folder import check_folder, write_site

    check_folder(folder)
    files = site_files(find_packs(packs), title)
    write_site(files, folder)
    size = kilobytes(sum(map(len, files.values())))
    click.echo(printable(f"Wrote {counted(len(files), 'file')} ({size}) to {folder}."))
    click.echo("Copy that folder to any static host. The page does not start from a file: address.")
