import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from wordchip_tools.bench.figure import Figure, lines_of
from wordchip_tools.cli.options import json_option, pack_option, port_option
from wordchip_tools.errors import printable
from wordchip_tools.resources import DEFAULT_PACKS, find_pack
from wordchip_tools.site.browser import NoBrowser

if TYPE_CHECKING:
    Part = tuple[str, str, Iterable[Figure]]  # name, heading, and figures measured as they are read

PARTS = ("waits", "lookup", "large", "buttons", "solver", "memory", "web")


@click.command()
@pack_option
@click.option(
    "--only", multiple=True, type=click.Choice(PARTS), help="Just this part; repeat for more."
)
@port_option
@json_option
def bench(pack: str | None, only: tuple[str, ...], port: str | None, as_json: bool) -> None:
    """Measure speed and memory, on MicroPython here or on a board."""
    if port and set(only) - {"waits", "lookup"}:
        raise click.UsageError(
            "A board measures only waits and lookups. Leave out --only or --port."
        )
    report = {}
    for name, heading, figures in _on_board(port, pack, only) if port else _here(pack):
        if only and name not in only:
            continue
        try:
            measured = list(figures)
        except NoBrowser as error:
            if only:
                raise
            click.echo(f"The web page is not measured. {error}", err=True)
            continue
        report[name] = {
            "heading": heading,
            **{figure.key: round(figure.value, 2) for figure in measured},
            "missed": [figure.key for figure in measured if not figure.met],
        }
        if not as_json:
            lines = lines_of(measured) or ["  not measured for a themed pack"]
            click.echo("\n".join([printable(heading), *lines, ""]))
    if as_json:
        click.echo(json.dumps(report, indent=2))


def _on_board(port: str, pack: str | None, only: tuple[str, ...]) -> "Iterator[Part]":
    from wordchip_tools.bench.board import board_figures, board_waits

    click.echo("Measuring on the board. This can take a few minutes.", err=True)
    if not only or "waits" in only:
        yield "waits", *board_waits(port, pack)
    if not only or "lookup" in only:
        yield "lookup", *board_figures(port, pack)


def _here(pack: str | None) -> "Iterator[Part]":
    from wordchip_tools.bench import buttons, lookup, memory, solver, waits, web

    path = find_pack(pack or DEFAULT_PACKS[0])
    where = "on MicroPython's unix port, over littlefs"
    yield "waits", f"What the player waits for in {path.stem}, {where}", waits.wait_figures(path)
    yield "lookup", f"Lookups in {path.stem}, {where}", lookup.pack_figures(path)
    yield "large", f"Lookups in a large pack, {where}", lookup.large_figures()
    yield "buttons", f"Two buttons with {path.stem}, simulated", buttons.button_figures(path)
    yield "solver", f"The solver with {path.stem}, {where}", solver.solver_figures(path)
    yield "memory", f"Memory with the shipped packs, {where}", memory.memory_figures()
    yield "web", f"The web page with {path.stem}, in Chromium", web.web_figures(path)
