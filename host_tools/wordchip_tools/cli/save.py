"""`wordchip save`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordchip_tools.cli.options import at_most_one, port_option
from wordchip_tools.errors import ToolError, printable
from wordchip_tools.wording import counted

if TYPE_CHECKING:
    from wordchip_tools.saves.on_board import BoardSave
    from wordchip_tools.saves.on_computer import ComputerSave

_state_option = click.option(
    "--state",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder of a save on this computer. [default: that of `wordchip play`]",
)


@click.group()
def save() -> None:
    """Back up a save, or carry it to another device.

    The file is the same as the web page's download. With --port it is a board's save, and
    otherwise this computer's.
    """


@save.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@port_option
@_state_option
def export(file: Path, port: str | None, state: Path | None) -> None:
    """Write the whole save to FILE."""
    from wordchip_tools.saves.save_file import require_writable, write_save

    place = _place(file, port, state)
    require_writable(file)
    whole = place.read()
    if not whole.values:
        what = "Nothing can be read of the save" if whole.was_damaged else "There is no save"
        hint = "" if port else " For a board's, add --port."
        raise ToolError(f"{what} in {place.name}, so no file was written.{hint}")
    if kept := write_save(file, whole):
        _say(f"The save that was in {file} is kept as {kept}.")
    if whole.was_damaged:
        _say("Part of the save is damaged. The file has all that could be read.")
    _say(f"Wrote {file}: {counted(whole.rounds_played, 'round')} played, from {place.name}.")


@save.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@port_option
@_state_option
def import_(file: Path, port: str | None, state: Path | None) -> None:
    """Go on with the save in FILE, and keep the one that it replaces."""
    from wordchip_tools.saves.save_file import read_save

    place = _place(file, port, state)
    whole = read_save(file)
    had_one = place.replace(whole)
    _say(f"Imported {file} into {place.name}: {counted(whole.rounds_played, 'round')} played.")
    if had_one:
        _say("The former save is kept. In the game, /restore brings it back.")


def _place(file: Path, port: str | None, state: Path | None) -> "BoardSave | ComputerSave":
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.saves.on_board import BoardSave
    from wordchip_tools.saves.on_computer import ComputerSave

    at_most_one(port=port, state=state)
    if port is not None:
        return BoardSave(port, Dialogue())
    place = ComputerSave(state)
    place.require_apart_from(file)
    return place


def _say(message: str) -> None:
    click.echo(printable(message))
