"""`wordchip image`."""

from pathlib import Path

import click

from wordchip_tools.cli.flash import firmware_option
from wordchip_tools.cli.options import board_option, debug_option, language_option, packs_option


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
@language_option
@debug_option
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
    output: Path,
    board: str,
    packs: tuple[str, ...],
    language: Path | None,
    debug: bool,
    firmware: Path | None,
    flash_size: int,
) -> None:
    """Make one file of MicroPython and the game, for any flasher."""
    from wordchip_tools.device.boards.board_file import load_board
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install.merged_image import is_unused_image, write_image
    from wordchip_tools.files import require_not_an_input, require_replaceable
    from wordchip_tools.resources import find_packs

    pack_paths = find_packs(packs)
    require_not_an_input(output, [*pack_paths, language, firmware, Path(board)])
    require_replaceable(output, is_unused_image, "an image")
    dialogue = Dialogue()
    target = load_board(board)
    title = write_image(output, target, pack_paths, firmware, flash_size, dialogue, language, debug)
    dialogue.say(f"Wrote {output}: {title} and the game, for {target.name}.")
    dialogue.say(
        f"Flash it at offset 0, on a board with exactly {flash_size} MB of flash. "
        "It replaces everything there, saved games too."
    )
