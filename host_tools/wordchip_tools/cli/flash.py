"""`wordchip flash`."""

from dataclasses import replace
from pathlib import Path

import click

from wordchip_tools.cli.options import (
    at_most_one,
    debug_option,
    driver_option,
    language_option,
    packs_option,
    port_option,
)

firmware_option = click.option(
    "--firmware",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A MicroPython .bin file to use, so that nothing is downloaded.",
)


@click.command()
@port_option
@click.option(
    "--board",
    metavar="BOARD",
    help="A shipped board, such as ttgo-t-display, or your own .toml file. "
    "[default: the one installed before, else serial play only]",
)
@packs_option
@language_option
@driver_option
@debug_option
@firmware_option
@click.option("--app-only", is_flag=True, help="Leave MicroPython as it is, whatever it is.")
@click.option("--yes", is_flag=True, help="Do not ask before erasing, or before renaming a file.")
def flash(
    port: str | None,
    board: str | None,
    packs: tuple[str, ...],
    language: Path | None,
    driver: Path | None,
    debug: bool,
    firmware: Path | None,
    app_only: bool,
    yes: bool,
) -> None:
    """Put the game on a board, or update it there.

    A board that lacks a recent MicroPython gets one first. Saves, packs and your own files stay.
    """
    at_most_one(**{"firmware": firmware, "app-only": app_only})

    from wordchip_tools.device.boards.board_file import load_board, shipped_boards
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install.edited_board import edited_board
    from wordchip_tools.device.install.installer import Installer, Options
    from wordchip_tools.device.link.board_port import BoardPort
    from wordchip_tools.device.link.ports import find_port
    from wordchip_tools.resources import find_pack

    options = Options(
        board=None if board is None else load_board(board),
        packs=[find_pack(pack) for pack in packs],
        language=language,
        driver=driver,
        firmware=firmware,
        app_only=app_only,
        debug=debug,
    )
    dialogue = Dialogue(assume_yes=yes)
    installer = Installer(options, dialogue)
    board_port = BoardPort(find_port(dialogue, port))
    installed = installer.install(board_port)
    is_from_a_file = board is not None and board not in shipped_boards()
    if not is_from_a_file and (edited := edited_board(installed, dialogue)):
        installed = Installer(replace(options, board=edited), dialogue).install(board_port)
    where = "on the board, or " if "panel" in installed["hardware"] else ""
    command = f"wordchip play --port {board_port.name}"
    dialogue.say(f"Done: set up as {installed['name']}. Play {where}with: {command}")
    if where:
        doctor = f"wordchip doctor --port {board_port.name}"
        dialogue.say(f"If the screen or a control is not right, run: {doctor}")
