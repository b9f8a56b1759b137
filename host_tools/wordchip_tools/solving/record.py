"""The bot's record over many rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordchip.games.table import judge_of
from wordchip.rules.answer import Answer
from wordchip.rules.puzzles import answer_index
from wordchip_tools.packing.checking import all_answers
from wordchip_tools.solving.bot import Bot

_HARDEST_SHOWN = 10


@dataclass(frozen=True)
class Record:
    """`wordchip solve --all --json` prints these fields, so they are public."""

    games: int
    total: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    worst_words: list[str]  # the words of one round have spaces between them


def every_deal(bot: Bot) -> list[list[Answer]]:
    """Rounds that have every answer among them. A game that settles none has just one round."""
    if judge_of(bot.game):
        return [bot.rules.deal(bot.pack, bot.length, 1)]
    answers, count = all_answers(bot.pack, bot.length), bot.rules.words
    if count == 1:
        return [[answer] for answer in answers]
    return [
        [answers[answer_index(first + word, len(answers))] for word in range(count)]
        for first in range(1, len(answers) + 1, count)
    ]


def play_all(bot: Bot, deals: Iterable[Sequence[Answer]], opener: bytes = b"") -> Record:
    rounds = (bot.play_round(answers, opener) for answers in deals)
    played = [(each.used, " ".join(grid.answer.spelling for grid in each.grids)) for each in rounds]
    lengths = [guesses for guesses, _ in played]
    hardest = sorted(played, key=lambda game: game[0], reverse=True)[:_HARDEST_SHOWN]
    return Record(
        games=len(played),
        total=sum(lengths),
        mean=round(sum(lengths) / len(played), 4),
        worst=max(lengths),
        lost=sum(guesses > bot.tries for guesses in lengths),
        histogram=dict(sorted(Counter(lengths).items())),
        worst_words=[words for _, words in hardest],
    )
