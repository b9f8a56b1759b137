"""`wordchip image`."""

from pathlib import Path

import click

from wordchip_tools.cli.flash import firmware_option
from wordchip_tools.cli.options import board_option, packs_option


@click.command()
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The file to write.",
)
@board_option
@packs_option
@firmware_option
@click.option(
    "--flash-size",
    type=click.Choice(["4MB", "8MB", "16MB", "32MB"]),
    callback=lambda _context, _option, size: int(size.removesuffix("MB")),
    default="4MB",
    show_default=True,
    help="The size of the board's flash. The image works on no other.",
)
def image(
    output: Path, board: str, packs: tuple[str, ...], firmware: Path | None, flash_size: int
) -> None:
    """Make one file of MicroPython and the game, for any flasher."""
    from wordchip_tools.device.boards.board_file import load_board
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install.bundle import build_bundle
    from wordchip_tools.device.install.merged_image import merge
    from wordchip_tools.device.install.micropython_image import MEGABYTE, choose_image
    from wordchip_tools.errors import ToolError
    from wordchip_tools.files import write_whole
    from wordchip_tools.resources import DEFAULT_PACKS, find_pack

    pack_paths = [find_pack(pack) for pack in packs or DEFAULT_PACKS]
    inputs = [path for path in (*pack_paths, firmware, Path(board)) if path and path.exists()]
    if output.exists() and any(output.samefile(path) for path in inputs):
        raise ToolError(f"{output} is one of the inputs. Give -o another name.")

    dialogue = Dialogue()
    target = load_board(board)
    bundle = build_bundle(target, pack_paths)
    micropython = choose_image(target.chip, firmware, dialogue)
    write_whole(output, merge(micropython, bundle, flash_size * MEGABYTE))
    dialogue.say(f"Wrote {output}: {micropython.title} and the game, for {target.name}.")
    dialogue.say(
        f"Flash it at offset 0, on a board with exactly {flash_size} MB of flash. "
        "It replaces everything there, saved games too."
    )
