import dataclasses
import io
import json
import math
import sys
from typing import TYPE_CHECKING

import click

from wordchip.games.table import GAME_NAMES
from wordchip_tools.cli.options import (
    at_most_one,
    json_option,
    length_option,
    mode_option,
    pack_option,
    port_option,
)
from wordchip_tools.errors import printable
from wordchip_tools.resources import DEFAULT_PACKS, find_pack
from wordchip_tools.wording import counted

if TYPE_CHECKING:
    from wordchip_tools.solving.bot import Bot
    from wordchip_tools.solving.shown_game import OnGuess, ShownGame

_BAR_WIDTH = 40


@click.command()
@pack_option
@click.option("--game", type=click.Choice(GAME_NAMES), help="The game. [default: classic]")
@click.option(
    "--answer",
    metavar="WORD",
    help="Show how the bot finds this word. Give several with commas between them.",
)
@click.option("--all", "every", is_flag=True, help="Play every answer, and sum up.")
@port_option
@length_option
@mode_option
@click.option("--opener", metavar="WORD", help="Begin with this word, not the pack's own.")
@json_option
def solve(
    pack: str | None,
    game: str | None,
    answer: str | None,
    every: bool,
    port: str | None,
    length: int | None,
    mode: str | None,
    opener: str | None,
    as_json: bool,
) -> None:
    """Let the bot play. With no --answer, --all or --port, it advises on your own game."""
    at_most_one(answer=answer, all=every)
    at_most_one(answer=answer, length=length)
    for name, value in {"all": every, "length": length, "mode": mode, "opener": opener}.items():
        at_most_one(port=port, **{name: value})
    if port is None and answer is None and not every and (as_json or opener):
        raise click.UsageError("--json and --opener need --answer or --all.")

    from wordchip_tools.solving.bot import open_bot
    from wordchip_tools.solving.shown_game import play_here, play_on_board

    def show_guess(guess: str, marks: str) -> None:
        if not as_json:
            click.echo(f"{guess}\n{marks}")

    if port is not None:
        path = find_pack(pack) if pack else None
        _show_outcome(play_on_board(port, path, game, answer, show_guess), as_json)
        return
    with open_bot(find_pack(pack or DEFAULT_PACKS[0]), length, mode, game) as bot:
        if answer is not None:
            _show_outcome(play_here(bot, bot.find_answers(answer), opener, show_guess), as_json)
        elif every:
            _play_all(bot, opener, as_json, show_guess)
        else:
            _advise(bot)


def _show_outcome(game: "ShownGame", as_json: bool) -> None:
    if as_json:
        fields = {"guesses": game.guesses, "marks": game.marks, "won": game.won}
        click.echo(json.dumps(fields, indent=2))
    elif game.won:
        click.echo(f"Won in {len(game.guesses)}.")
    else:
        click.echo(f"Not found in {game.tries} tries.")


def _play_all(bot: "Bot", opener: str | None, as_json: bool, on_guess: "OnGuess") -> None:
    from rich.console import Console
    from rich.progress import track

    from wordchip_tools.solving.record import every_deal, play_all
    from wordchip_tools.solving.shown_game import play_here

    console, deals = Console(stderr=True), every_deal(bot)
    if len(deals) == 1:  # as in dodge, where that one game is all there is to see
        play_here(bot, deals[0], opener, on_guess)
    shown = track(
        deals, "Playing", console=console, transient=True, disable=not console.is_terminal
    )
    record = play_all(bot, shown, bot.opening_guess(opener))
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(record), indent=2))
        return
    most = max(record.histogram.values())
    for guesses, games in record.histogram.items():
        bar = "#" * math.ceil(games * _BAR_WIDTH / most)
        click.echo(f"{guesses:2} |{bar} {games:,}")
    click.echo(
        f"{counted(record.games, 'game')}, {record.total:,} guesses: mean {record.mean:.4f}, "
        f"worst {record.worst}, {record.lost} lost.\nHardest: {', '.join(record.worst_words)}"
    )


def _advise(bot: "Bot") -> None:
    from wordchip_tools.solving.advisor import Advisor

    advisor = Advisor(bot)
    click.echo("\n".join(advisor.greeting()))
    for line in io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"):
        if line.strip():
            click.echo("\n".join(map(printable, advisor.hear(line))))
