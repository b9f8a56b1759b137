import dataclasses
import io
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordchip_tools.cli.options import (
    at_most_one,
    json_option,
    length_option,
    mode_option,
    pack_option,
    port_option,
)
from wordchip_tools.errors import ToolError, printable
from wordchip_tools.resources import DEFAULT_PACKS, find_pack, shipped_packs

if TYPE_CHECKING:
    from wordchip.rules.round import Row
    from wordchip_tools.solving.bot import Bot

_BAR_WIDTH = 40


@click.command()
@pack_option
@click.option("--answer", metavar="WORD", help="Show how the bot finds this word.")
@click.option("--all", "every", is_flag=True, help="Play every answer, and sum up.")
@port_option
@length_option
@mode_option
@click.option("--opener", metavar="WORD", help="Begin with this word, not the pack's own.")
@json_option
def solve(
    pack: str | None,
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
    if port is not None:
        _play_board(port, pack, answer, as_json)
        return
    if answer is None and not every and (as_json or opener):
        raise click.UsageError("--json and --opener need --answer or --all.")

    from wordchip_tools.solving.bot import open_bot

    with open_bot(find_pack(pack or DEFAULT_PACKS[0]), length, mode) as bot:
        found = None if answer is None else bot.find_answer(answer)
        first = b"" if opener is None else bot.guessable(opener)
        if found:
            _show_game(bot, found.shape, bot.play(found, first), as_json)
        elif every:
            _play_all(bot, first, as_json)
        else:
            _advise(bot)


def _play_board(port: str, pack: str | None, answer: str | None, as_json: bool) -> None:
    from wordchip_tools.device.console.board_player import BoardRound
    from wordchip_tools.device.console.game_console import GameConsole
    from wordchip_tools.solving.bot import open_bot

    given = find_pack(pack) if pack else None
    with GameConsole.open(port) as game:
        if answer is not None:  # before the board starts a round that the bot cannot end
            with open_bot(given or _shipped(game.setting("pack")), None, None) as bot:
                bot.find_answer(answer)
        round_ = BoardRound(game, answer)
        with open_bot(given or _shipped(round_.pack_name), len(round_.shape), round_.mode) as bot:
            bot.tries = round_.tries
            _show_game(bot, round_.shape, round_.play(bot), as_json)


def _shipped(name: str) -> Path:
    if name not in shipped_packs():
        raise ToolError(f"The board plays {name}. Give --pack that pack's file.")
    return shipped_packs()[name]


def _show_game(bot: "Bot", shape: str, rows: "Iterable[Row]", as_json: bool) -> None:
    from wordchip.rules.answer import fill

    guesses, marks = [], []
    for row in rows:
        guesses.append(bot.pack.alphabet.decode(row.guess, shape))
        marks.append(fill(shape, row.marks, " "))
        if not as_json:
            click.echo(f"{guesses[-1]}\n{marks[-1]}")
    won = set(marks[-1]) <= {"+", " "} and len(marks) <= bot.tries
    if as_json:
        click.echo(json.dumps({"guesses": guesses, "marks": marks, "won": won}, indent=2))
    else:
        click.echo(f"Won in {len(marks)}." if won else f"Not found in {bot.tries} tries.")


def _play_all(bot: "Bot", opener: bytes, as_json: bool) -> None:
    from rich.console import Console
    from rich.progress import track

    from wordchip_tools.packing.checking import all_answers
    from wordchip_tools.solving.bot import play_all

    console = Console(stderr=True)
    answers = all_answers(bot.pack, bot.length)
    shown = track(
        answers, "Playing", console=console, transient=True, disable=not console.is_terminal
    )
    record = play_all(bot, shown, opener)
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(record), indent=2))
        return
    most = max(record.histogram.values())
    for guesses, games in record.histogram.items():
        click.echo(f"{guesses:2} |{'#' * -(-games * _BAR_WIDTH // most)} {games:,}")
    click.echo(
        f"{record.games:,} games, {record.total:,} guesses: mean {record.mean:.4f}, "
        f"worst {record.worst}, {record.lost} lost.\nHardest: {', '.join(record.worst_words)}"
    )


def _advise(bot: "Bot") -> None:
    from wordchip_tools.solving.advisor import Advisor

    if bot.pack.is_themed:
        raise ToolError("Advice needs words of one length. In a themed game, use /suggest.")
    advisor = Advisor(bot)
    click.echo("\n".join(advisor.greeting()))
    for line in io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"):
        if line.strip():
            click.echo("\n".join(map(printable, advisor.hear(line))))
