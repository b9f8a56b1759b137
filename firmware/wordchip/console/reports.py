"""The longer replies. Imported when one is asked for, to keep the start quick."""

from wordchip import const
from wordchip.game import Game
from wordchip.limits import THEME
from wordchip.pack.reader import PackError
from wordchip.phrases import NO_ANSWER_FITS, counted

if False:
    from collections.abc import Iterator

    from wordchip.pack.reader import Pack
    from wordchip.solver.review import Step
    from wordchip.solver.suggest import Advice

_BAR_WIDTH = const(20)

HELP = """\
Find the word. Type a guess, and each letter gets a mark:
  +  in the right place    =  elsewhere in the word    -  not in the word
A letter is marked only as often as the word has it. If the word is THOSE,
GEESE gets ---++ because its one E is already in place.

?                 what you know so far
/new [N | WORD]   a random puzzle, puzzle N, or a word for a friend to guess
/daily [DATE]     today's puzzle, or that of a date written as YYYY-MM-DD
/hint             a clue or a letter, for the price of one try
/suggest          the solver's next guess
/giveup           see the word; counts as a loss
/review           the finished round beside the solver's play
/share            the finished round as squares
/stats            your record
/packs            the installed word packs
/set [NAME VALUE] list the settings, or change one
Ctrl-C            stop; the game is saved"""


def stats(game: Game) -> list[str]:
    round_ = game.round
    record = game.stats()
    daily_streak = record.daily_streak(game.clock.today())
    lines = [
        f"Statistics for {round_.pack}"
        + ("" if round_.length == THEME else f", {round_.length} letters"),
        f"Played: {record.played}",
        f"Won: {record.won} ({record.percent_won()}%)",
        f"Streak: {record.streak} (best {record.best_streak})",
        f"Daily streak: {daily_streak} (best {record.best_daily_streak})",
    ]
    bars = record.histogram(round_.tries)
    most = max(1, max(bars))
    for index, wins in enumerate(bars):
        bar = "#" * ((wins * _BAR_WIDTH + most - 1) // most)
        lines.append(f"{index + 1:2} |{bar} {wins}")
    return lines


def packs(game: Game) -> "Iterator[str]":
    """Line by line, since a small heap cannot hold them all beside a second pack."""
    for name in game.shelf.names():
        game.shelf.close_all_but(game.round.pack)
        try:
            about = describe(game.shelf.open(name))
        except PackError as error:
            about = str(error)
        yield f"{'*' if name == game.round.pack else ' '} {_padded(name, 10)} {about}"
    game.shelf.close_all_but(game.round.pack)
    yield "To switch, type /set pack NAME"


def describe(pack: "Pack") -> str:
    lengths = ", ".join(map(str, sorted(pack.lengths)))
    return f"{pack.title}: " + ("themed" if pack.is_themed else f"{lengths} letters")


def _padded(text: str, width: int) -> str:
    return text + " " * (width - len(text))  # MicroPython's format pads by bytes


def _spelled(game: Game, guess: bytes) -> str:
    return game.pack.alphabet.decode(guess, game.round.answer.shape)


def advice(game: Game, given: "Advice") -> list[str]:
    if not given.guess:
        return [NO_ANSWER_FITS]
    return [f"Try: {_spelled(game, given.guess)}", f"{counted(given.remaining, 'answer')} left."]


def review(game: Game, steps: "list[Step]") -> list[str]:
    if not steps:
        return ["There is no guess to review."]
    width = max(len("Solver"), len(game.round.answer.shape))
    line = "{:>3}  {}  {:>6}  {:>5}  {}"
    lines = [line.format("Try", _padded("Guess", width), "Before", "After", "Solver")]
    for number, step in enumerate(steps):
        played = _spelled(game, step.guess) if step.guess else "(hint)"
        solver = _spelled(game, step.suggestion) if step.suggestion else "-"
        lines.append(
            line.format(number + 1, _padded(played, width), step.before, step.after, solver)
        )
    return lines
