"""`wordchip doctor`."""

import contextlib
import sys

import click

from wordchip_tools.cli.options import port_option
from wordchip_tools.errors import printable


@click.command()
@port_option
def doctor(port: str | None) -> None:
    """Test a board, and print a report to paste into a bug report.

    At a terminal it also shows a test card and tries the controls. It changes no save, and prints
    no password.
    """
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install.command_host import CommandHost, finish
    from wordchip_tools.device.install.manifest import Contents
    from wordchip_tools.device.link.board_port import BoardPort
    from wordchip_tools.device.link.ports import find_port
    from wordchip_tools.installer.doctor.report import report

    dialogue, output = Dialogue(), sys.stdout
    with contextlib.redirect_stdout(sys.stderr):  # so that `> FILE` hides no question
        host = CommandHost(BoardPort(find_port(dialogue, port)), dialogue, Contents())
        with host:
            lines = finish(report(host))
            click.echo(err=True)
            click.echo("\n".join(map(printable, lines)), output)
