"""`wordchip packs`."""

from typing import TYPE_CHECKING

import click

from wordchip_tools.cli.options import port_option

if TYPE_CHECKING:
    from wordchip_tools.device.dialogue import Dialogue


@click.command()
@click.argument(
    "action",
    type=click.Choice(["list", "add", "remove"]),
    default="list",
    metavar="[list | add PACK... | remove NAME...]",
)
@click.argument("names", nargs=-1, metavar="")
@port_option
def packs(action: str, names: tuple[str, ...], port: str | None) -> None:
    """List, add or remove word packs.

    `list` shows the shipped packs, or with --port those on a board. `add` takes shipped packs and
    .wpk files. `add` and `remove` look for the board if --port is left out.
    """
    if action == "list" and names:
        raise click.UsageError("`list` takes no names. To describe one pack, use `inspect`.")
    if action != "list" and not names:
        raise click.UsageError(f"Say which pack to {action}, as in: wordchip packs {action} fr")

    from wordchip_tools.device.dialogue import Dialogue

    dialogue = Dialogue()
    if action == "add":
        _add(dialogue, names, port)
    elif action == "remove":
        _remove(dialogue, names, port)
    elif port is None:
        _list_shipped(dialogue)
    else:
        _list_installed(dialogue, port)


def _list_shipped(dialogue: "Dialogue") -> None:
    from wordchip.console.reports import describe
    from wordchip_tools.device.dialogue import kilobytes
    from wordchip_tools.packing.checking import opened
    from wordchip_tools.resources import shipped_packs

    for name, path in shipped_packs().items():
        with opened(path) as pack:
            dialogue.say(f"{name:12} {kilobytes(path.stat().st_size):>8}  {describe(pack)}")


def _list_installed(dialogue: "Dialogue", port: str) -> None:
    from wordchip_tools.device.dialogue import kilobytes
    from wordchip_tools.device.install import board_packs
    from wordchip_tools.device.link.board_link import BoardLink

    with BoardLink.open(port) as link:
        sizes = board_packs.installed(link)
        block_size, free = link.space()
    for name, size in sizes.items():
        dialogue.say(f"{name:12} {kilobytes(size):>8}")
    nothing = "" if sizes else "The board has no packs. "
    dialogue.say(f"{nothing}Room for {kilobytes(block_size * free)} more.")


def _add(dialogue: "Dialogue", names: tuple[str, ...], port: str | None) -> None:
    from wordchip_tools.device.install import board_packs
    from wordchip_tools.device.install.bundle import pack_files
    from wordchip_tools.device.link.board_link import BoardLink
    from wordchip_tools.device.link.ports import find_port
    from wordchip_tools.resources import find_pack

    files = pack_files([find_pack(name) for name in names])
    with BoardLink.open(find_port(dialogue, port)) as link:
        board_packs.add(link, dialogue, files)
    for name in map(board_packs.name_of, files):
        dialogue.say(f"{name} is on the board. To switch to it, type in the game: /set pack {name}")


def _remove(dialogue: "Dialogue", names: tuple[str, ...], port: str | None) -> None:
    from wordchip_tools.device.install import board_packs
    from wordchip_tools.device.link.board_link import BoardLink
    from wordchip_tools.device.link.ports import find_port

    with BoardLink.open(find_port(dialogue, port)) as link:
        board_packs.remove(link, names)
    dialogue.say(f"Removed {', '.join(names)}. The save is as it was.")
