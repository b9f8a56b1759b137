"""`wordchip packs`, and its commands `list`, `add` and `remove`."""

import click

from wordchip_tools.cli.options import port_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.wording import kilobytes


class _PacksGroup(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """In `packs -- add -x.wpk`, the `--` has to hold for the names too."""
        if "--" in args[:-1]:
            at = args.index("--")
            if self.commands.keys().isdisjoint(args[:at]):
                args = [*args[:at], args[at + 1], "--", *args[at + 2 :]]
        return super().parse_args(ctx, args)


def _at_least_one(context: click.Context, _: object, names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        action = context.info_name
        raise click.UsageError(f"Say which pack to {action}, as in: wordchip packs {action} fr")
    return names


@click.group(cls=_PacksGroup, invoke_without_command=True)
@port_option
@click.pass_context
def packs(context: click.Context, port: str | None) -> None:
    """List, add or remove word packs.

    With no command, it lists them. --port may stand before or after the command.
    `add` and `remove` look for the board if it is left out.
    """
    context.default_map = {name: {"port": port} for name in packs.commands}
    if context.invoked_subcommand is None:
        context.invoke(list_packs, port=port)


@packs.command("list")
@click.argument("names", nargs=-1, metavar="")
@port_option
def list_packs(names: tuple[str, ...], port: str | None) -> None:
    """Show the shipped packs, or with --port those on a board."""
    if names:
        raise click.UsageError("`list` takes no names. To describe one pack, use `inspect`.")
    for line in _shipped_lines() if port is None else _installed_lines(port):
        click.echo(printable(line))


@packs.command()
@click.argument("names", nargs=-1, metavar="PACK...", callback=_at_least_one)
@port_option
def add(names: tuple[str, ...], port: str | None) -> None:
    """Put shipped packs or .wpk files on a board."""
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install import board_packs

    dialogue = Dialogue()
    for name in board_packs.add(port, dialogue, [find_pack(name) for name in names]):
        dialogue.say(f"{name} is on the board. To switch to it, type in the game: /set pack {name}")


@packs.command()
@click.argument("names", nargs=-1, metavar="NAME...", callback=_at_least_one)
@port_option
def remove(names: tuple[str, ...], port: str | None) -> None:
    """Take packs off a board. Their rounds and statistics stay in its save."""
    from wordchip_tools.device.dialogue import Dialogue
    from wordchip_tools.device.install import board_packs

    dialogue = Dialogue()
    board_packs.remove(port, dialogue, names)
    dialogue.say(f"Removed {', '.join(names)}. The save is as it was.")


def _shipped_lines() -> list[str]:
    from wordchip_tools.packing.listing import summary

    return [
        f"{_name_and_size(name, path.stat().st_size)}  {summary(path)}"
        for name, path in shipped_packs().items()
    ]


def _installed_lines(port: str) -> list[str]:
    from wordchip_tools.device.install import board_packs

    inventory = board_packs.inventory(port)
    lines = [_name_and_size(name, size) for name, size in sorted(inventory["packs"].items())]
    free = inventory["room"]
    room = f"Room for {kilobytes(free)} more." if free else "No room for more."
    return [*lines, room if lines else f"The board has no packs. {room}"]


def _name_and_size(name: str, size: int) -> str:
    return f"{name:12} {kilobytes(size):>8}"
