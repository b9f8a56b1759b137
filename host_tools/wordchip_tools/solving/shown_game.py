"""One game of the bot's, here or on a board, in the form in which it is shown."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from wordchip.console.text import FOUND
from wordchip.rules.answer import BLANK, Answer, fill
from wordchip.rules.round import Row
from wordchip.rules.scoring import PLACED
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import shipped_packs
from wordchip_tools.solving.bot import Bot, open_bot

OnGuess = Callable[[str, str], None]  # called with each guess and its marks, as it is played


@dataclass(frozen=True)
class ShownGame:
    guesses: list[str]
    marks: list[str]  # as on the console, so those of several words have two spaces between them
    won: bool
    tries: int


def play_here(
    bot: Bot, answers: Sequence[Answer], opener: str | None, on_guess: OnGuess
) -> ShownGame:
    round_ = bot.play_round(answers, bot.opening_guess(opener))
    return _follow(bot, round_.shape, zip_longest(*(grid.rows for grid in round_.grids)), on_guess)


def play_on_board(
    port: str, pack: Path | None, game: str | None, answer: str | None, on_guess: OnGuess
) -> ShownGame:
    """Finish the board's round, or play `answer` there. `pack` may be None for a shipped one."""
    # Imported here, so that a game on this computer does not load the serial libraries.
    from wordchip_tools.device.console.board_player import BoardRound, playing
    from wordchip_tools.device.console.game_console import GameConsole

    with GameConsole.open(port) as console:
        if answer is not None:  # checked before the board starts a round that the bot cannot end
            path = pack or _shipped(console.setting("pack"))
            with open_bot(path, None, None, game or console.setting("game")) as bot:
                bot.find_answers(answer)
        with playing(console, game):
            round_ = BoardRound(console, game, answer)
            view = round_.view
            with open_bot(
                pack or _shipped(view.pack), len(view.shape), view.mode, view.game
            ) as bot:
                bot.tries = view.tries
                return _follow(bot, view.shape, round_.play(bot), on_guess)


def _shipped(name: str) -> Path:
    if name not in shipped_packs():
        raise ToolError(f"The board plays {name}. Give --pack that pack's file.")
    return shipped_packs()[name]


def _follow(
    bot: Bot, shape: str, tries: Iterable[Sequence[Row | None]], on_guess: OnGuess
) -> ShownGame:
    """A try has a row for each word, or None if that was found earlier."""
    guesses, marks, dots = [], [], FOUND * shape.count(BLANK)
    for rows in tries:
        guesses.append(bot.pack.alphabet.decode(next(filter(None, rows)).guess, shape))
        marks.append("  ".join(fill(shape, row.marks if row else dots, " ") for row in rows))
        on_guess(guesses[-1], marks[-1])
    found = set(marks[-1]) <= {PLACED, FOUND, " "}
    return ShownGame(guesses, marks, won=found and len(marks) <= bot.tries, tries=bot.tries)
