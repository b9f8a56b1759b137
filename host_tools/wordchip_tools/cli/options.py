"""Options that several commands share."""

from pathlib import Path

import click

from wordchip.games.table import GAME_NAMES
from wordchip.limits import MAX_LENGTH, MIN_LENGTH
from wordchip.rules.clues import MODES


def _language_file(code_or_path: str) -> Path:
    from wordchip_tools.messages.languages import find_language

    return find_language(code_or_path)


board_option = click.option(
    "--board",
    default="esp32",
    show_default=True,
    metavar="BOARD",
    help="A shipped board, such as ttgo-t-display, or your own .toml file.",
)
packs_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PACK",
    help="A shipped pack or a .wpk file; repeat for more. The first is the default. "
    "[default: en, fr, maker]",
)
pack_option = click.option(
    "--pack", metavar="PACK", help="A shipped pack, such as fr, or a .wpk file."
)
language_option = click.option(
    "--language",
    metavar="CODE",
    callback=lambda _context, _option, given: given and _language_file(given),
    help="The language of the game's messages: a shipped one, such as fr, or your own .po file. "
    "[default: the screen follows the pack, and the console is in English]",
)
driver_option = click.option(
    "--driver",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Draw through your copy of st7789py.py, not the built-in driver.",
)
debug_option = click.option(
    "--debug", is_flag=True, help="Have tracebacks name the source's file, function and line."
)
port_option = click.option(
    "--port", metavar="PORT", help="The board's serial port, such as COM3 or /dev/ttyUSB0."
)
length_option = click.option(
    "--length", type=click.IntRange(MIN_LENGTH, MAX_LENGTH), metavar="N", help="Letters in a word."
)
game_option = click.option("--game", type=click.Choice(GAME_NAMES), help="Which of the games.")
mode_option = click.option("--mode", type=click.Choice(MODES), help="How strictly clues bind.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def at_most_one(**given: object) -> None:
    """Refuse options that exclude each other. Pass each under its flag's name."""
    flags = [
        f"--{name}" for name, value in given.items() if value is not None and value is not False
    ]
    if len(flags) > 1:
        raise click.UsageError(f"{' and '.join(flags)} do not go together. Choose one.")
