from pathlib import Path

import click

from wordchip_tools.cli.options import (
    board_option,
    debug_option,
    driver_option,
    language_option,
    packs_option,
)
from wordchip_tools.errors import printable
from wordchip_tools.resources import find_packs
from wordchip_tools.wording import counted, kilobytes


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@board_option
@packs_option
@language_option
@driver_option
@debug_option
@click.option("--source", is_flag=True, help="Write .py files instead of compiled .mpy.")
def bundle(
    folder: Path,
    board: str,
    packs: tuple[str, ...],
    language: Path | None,
    driver: Path | None,
    debug: bool,
    source: bool,
) -> None:
    """Write the files that go on a board into DIR.

    DIR may hold an earlier bundle. A file that you have edited there is never replaced.
    """
    from wordchip_tools.device.boards.board_file import load_board
    from wordchip_tools.device.install.bundle import build_bundle, write_bundle

    paths = find_packs(packs)
    files = build_bundle(
        load_board(board), paths, driver=driver, source=source, debug=debug, language=language
    )
    write_bundle(files, folder, inputs=[*paths, language, driver, Path(board)])
    size = kilobytes(sum(map(len, files.values())))
    click.echo(printable(f"Wrote {counted(len(files), 'file')} ({size}) to {folder}."))
