from pathlib import Path

import click

from wordchip_tools.cli.options import board_option, driver_option, packs_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import DEFAULT_PACKS, find_pack


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@board_option
@packs_option
@driver_option
@click.option("--source", is_flag=True, help="Write .py files instead of compiled .mpy.")
def bundle(
    folder: Path, board: str, packs: tuple[str, ...], driver: Path | None, source: bool
) -> None:
    """Write the files that go on a board into DIR."""
    from wordchip_tools.device.boards.board_file import load_board
    from wordchip_tools.device.install.bundle import build_bundle, write_bundle

    paths = [find_pack(name) for name in packs or DEFAULT_PACKS]
    files = build_bundle(load_board(board), paths, driver=driver, source=source)
    write_bundle(files, folder)
    size = sum(map(len, files.values())) // 1024
    click.echo(printable(f"Wrote {len(files)} files ({size} KB) to {folder}."))
