"""One game of the bot's, here or on a board, in the form in which it is shown."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from wordchip.rules.answer import fill
from wordchip.rules.round import Row
from wordchip.rules.scoring import PLACED
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import shipped_packs
from wordchip_tools.solving.bot import Bot, open_bot

OnGuess = Callable[[str, str], None]  # called with each guess and its marks, as it is played


@dataclass(frozen=True)
class ShownGame:
    guesses: list[str]
    marks: list[str]
    won: bool
    tries: int


def play_here(bot: Bot, answer: str, opener: str | None, on_guess: OnGuess) -> ShownGame:
    found = bot.find_answer(answer)
    return _follow(bot, found.shape, bot.play(found, bot.opening_guess(opener)), on_guess)


def play_on_board(port: str, pack: Path | None, answer: str | None, on_guess: OnGuess) -> ShownGame:
    """Finish the board's round, or play `answer` there. `pack` may be None for a shipped one."""
    # Imported here, so that a game on this computer does not load the serial libraries.
    from wordchip_tools.device.console.board_player import BoardRound
    from wordchip_tools.device.console.game_console import GameConsole

    with GameConsole.open(port) as game:
        if answer is not None:  # checked before the board starts a round that the bot cannot end
            with open_bot(pack or _shipped(game.setting("pack")), None, None) as bot:
                bot.find_answer(answer)
        round_ = BoardRound(game, answer)
        with open_bot(pack or _shipped(round_.pack_name), len(round_.shape), round_.mode) as bot:
            bot.tries = round_.tries
            return _follow(bot, round_.shape, round_.play(bot), on_guess)


def _shipped(name: str) -> Path:
    if name not in shipped_packs():
        raise ToolError(f"The board plays {name}. Give --pack that pack's file.")
    return shipped_packs()[name]


def _follow(bot: Bot, shape: str, rows: Iterable[Row], on_guess: OnGuess) -> ShownGame:
    guesses, marks = [], []
    for row in rows:
        guesses.append(bot.pack.alphabet.decode(row.guess, shape))
        marks.append(fill(shape, row.marks, " "))
        on_guess(guesses[-1], marks[-1])
    found = set(marks[-1]) <= {PLACED, " "}
    return ShownGame(guesses, marks, won=found and len(marks) <= bot.tries, tries=bot.tries)
