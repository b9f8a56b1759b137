import shlex
from pathlib import Path

import click

from wordchip_tools.cli.options import packs_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import find_packs
from wordchip_tools.wording import counted, kilobytes


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@packs_option
@click.option(
    "--title", metavar="TEXT", help="The page's heading. [default: as before, else wordchip]"
)
@click.option(
    "--board",
    "boards",
    multiple=True,
    metavar="BOARD",
    help="Add a page that installs the game on this board: a shipped one, your own .toml file, "
    "or `all`. Repeat for more.",
)
@click.option(
    "--firmware",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A MicroPython .bin file for that page, in place of its chip's download. Repeat for more.",
)
def site(
    folder: Path,
    packs: tuple[str, ...],
    title: str | None,
    boards: tuple[str, ...],
    firmware: tuple[Path, ...],
) -> None:
    """Write a static website with the game into DIR."""
    if firmware and not boards:
        raise click.UsageError("--firmware is for the install page. Add --board, or drop it.")

    from wordchip_tools.site.build import site_files
    from wordchip_tools.site.earlier import earlier_title, require_no_own_packs
    from wordchip_tools.site.folder import check_folder, write_site

    check_folder(folder)
    if not packs:
        require_no_own_packs(folder)
    title = earlier_title(folder) if title is None else title
    paths = find_packs(packs)
    files = site_files(paths, title, has_installer=bool(boards))
    if boards:
        from wordchip_tools.device.dialogue import Dialogue
        from wordchip_tools.site.installer import installer_files

        files |= installer_files(boards, paths, firmware, Dialogue())
    write_site(files, folder, inputs=[*paths, *firmware, *map(Path, boards)])
    size = kilobytes(sum(map(len, files.values())))
    click.echo(printable(f"Wrote {counted(len(files), 'file')} ({size}) to {folder}."))
    trial = shlex.join(["wordchip", "play", "--web", *(["--pack", packs[0]] if packs else [])])
    click.echo("Copy that folder to any static host. A double click does not start the page.")
    click.echo(printable(f"To try the game here, run: {trial}"))
