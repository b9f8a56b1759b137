"""`wordchip pack`"""

from pathlib import Path
from typing import Any

import click

from wordchip_tools import resources
from wordchip_tools.errors import printable

_FILE = click.Path(path_type=Path, readable=False)  # the readers say what is wrong with a path


@click.command()
@click.argument("words", metavar="SOURCE...", nargs=-1, type=_FILE)
@click.option(
    "-o", "--output", required=True, type=_FILE, metavar="FILE", help="The .wpk to write."
)
@click.option("--language", metavar="CODE", help="Decides the alphabet and which accents count.")
@click.option("--rules", type=_FILE, metavar="FILE", help="Your own language rules, in TOML.")
@click.option(
    "--length",
    "lengths",
    type=int,
    multiple=True,
    metavar="N",
    help="Letters in a word: 5 unless given. Repeat it for more; the first is the default.",
)
@click.option(
    "--answers",
    type=_FILE,
    multiple=True,
    metavar="FILE",
    help="Only these words are answers. With --common or --everyday, they are answers too.",
)
@click.option(
    "--exclude",
    type=_FILE,
    multiple=True,
    metavar="FILE",
    help="These words are never answers or suggestions.",
)
@click.option(
    "--common",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only the top N words of each length are answers, by the list's counts or order.",
)
@click.option(
    "--everyday",
    type=click.IntRange(min=1),
    metavar="N",
    help="For a hunspell .dic: all forms are guesses, and the N commonest base words are answers.",
)
@click.option("--theme", type=_FILE, metavar="FILE", help="Read this file as answers with clues.")
@click.option(
    "--meanings",
    type=_FILE,
    multiple=True,
    metavar="FILE",
    help="Words and what they mean, which is shown when a round ends.",
)
@click.option(
    "--after",
    type=_FILE,
    metavar="OLD.wpk",
    help="Keep this pack's puzzle numbers. By default, those of the pack that -o replaces.",
)
@click.option("--renumber", is_flag=True, help="Number the puzzles afresh.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="NAME",
    help="The column, key or array that holds the words: a name, a number from 1, or 'all'.",
)
@click.option("--encoding", metavar="NAME", help="For files that are not UTF-8, such as cp1252.")
@click.option("--name", metavar="NAME", help="The title that players see.")
@click.option("--tries", type=int, default=6, metavar="N", help="Tries in a round: 6 unless given.")
@click.option("--in-order", is_flag=True, help="Puzzles follow the order of the file.")
@click.option("--open-clues", is_flag=True, help="Text clues are shown from the start, for free.")
@click.option("--no-check", is_flag=True, help="Any letters may be guessed, not only words.")
@click.option("--check", is_flag=True, help="Guesses must be words, even if a theme has few.")
@click.option("--licence", default="", metavar="TEXT", help="The licence of the words.")
@click.option("--credit", default="", metavar="TEXT", help="Who made the list.")
@click.option(
    "--font", type=_FILE, default=resources.FONT, metavar="FILE", help="A font for the tiles."
)
@click.option("--no-strategy", is_flag=True, help="Skip the search for the solver's strategy.")
def pack(output: Path, name: str | None, font: Path, no_strategy: bool, **choices: Any) -> None:
    """Build a pack from word lists.

    A SOURCE is a list in almost any form: text, CSV, a workbook, JSON, an array in source code, a
    hunspell .dic, any of them gzipped, or - for standard input. FILE#NAME takes one sheet, array
    or column, by name or number. A source of answers with clues makes a themed pack, and the
    other sources add words that may be guessed.
    """
    from wordchip_tools.packing.build import build_pack
    from wordchip_tools.packing.progress import progress_bar
    from wordchip_tools.packing.recipe import Recipe

    recipe = Recipe(**choices).titled(name)
    with progress_bar() as progress:
        report = build_pack(recipe, output, font=font, strategy=not no_strategy, progress=progress)
    for line in report:
        click.echo(printable(line))
