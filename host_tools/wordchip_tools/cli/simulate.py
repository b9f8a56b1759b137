"""`wordchip simulate`."""

import contextlib
import shlex
import signal
import sys
from pathlib import Path

import click

from wordchip_tools.cli.options import board_option
from wordchip_tools.errors import printable


@click.command()
@board_option
@click.option(
    "--flash",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Keep the board's files in FILE: a new one, or one from `wordchip image`.",
)
def simulate(board: str, flash: Path | None) -> None:
    """Run a virtual board, and print its serial port.

    It starts with MicroPython and no game, as a board does; any serial program can open the port.
    """
    from wordchip_tools.simulator.virtual_board import VirtualBoard

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        contextlib.suppress(KeyboardInterrupt),
        VirtualBoard(flash, board=board) as virtual,
    ):
        click.echo(virtual.port)
        if sys.stdout.isatty():
            click.echo(
                "The board runs until you press Ctrl-C. In another terminal, try:\n"
                f"  wordchip flash --port {virtual.port} --board {printable(shlex.quote(board))}\n"
                f"  wordchip play --port {virtual.port}"
            )
        virtual.wait()
