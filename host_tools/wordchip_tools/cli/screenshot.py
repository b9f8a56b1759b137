import re
from pathlib import Path

import click

from wordchip_tools.cli.options import game_option, language_option, pack_option
from wordchip_tools.files import require_not_an_input, require_replaceable, write_whole


def _points(context: object, option: object, values: tuple[str, ...]) -> list[tuple[int, int]]:
    points = []
    for value in values:
        if not (match := re.fullmatch(r" *([0-9]+) *, *([0-9]+) *", value)):
            raise click.BadParameter(f"{value!r} is not two whole numbers, such as 120,200.")
        points.append((int(match[1]), int(match[2])))
    return points


@click.command()
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE.png",
    help="The picture to write.",
)
@click.option("--board", metavar="BOARD", help="A board with a screen. [default: ttgo-t-display]")
@pack_option
@game_option
@language_option
@click.option("--answer", metavar="WORD", help="The word to find. [default: that of puzzle 1]")
@click.option(
    "--guess", "guesses", multiple=True, metavar="WORD", help="Play this; repeat for more."
)
@click.option("--type", "keys", default="", metavar="TEXT", help="Then type; a newline is Enter.")
@click.option(
    "--touch",
    "touches",
    multiple=True,
    callback=_points,
    metavar="X,Y",
    help="Then touch this pixel; repeat for more.",
)
@click.option(
    "--press",
    default="",
    metavar="SEQUENCE",
    help="Then press: l and r tap, L and R hold, b is both, and . waits. l and L turn a knob.",
)
@click.option(
    "--scale", default=1, type=click.IntRange(1, 16), metavar="N", help="Enlarge N times."
)
def screenshot(
    output: Path,
    board: str | None,
    pack: str | None,
    game: str | None,
    language: Path | None,
    answer: str | None,
    guesses: tuple[str, ...],
    keys: str,
    touches: list[tuple[int, int]],
    press: str,
    scale: int,
) -> None:
    """Save the simulated handheld's screen as a picture."""
    from wordchip_tools.marked_png import is_marked_png, marked_png
    from wordchip_tools.simulator import desktop, handheld

    require_not_an_input(output, [language, *(Path(name) for name in (pack, board) if name)])
    require_replaceable(output, is_marked_png, "a screenshot")
    settings = {"intro": "off"} | ({"game": game} if game else {})
    request = desktop.Request(pack, answer, puzzle=1, settings=settings, language=language)
    moves = handheld.Moves(guesses, keys, touches, press)
    write_whole(output, marked_png(handheld.screenshot(request, board, moves, scale)))
