"""The longer replies. Each takes the text of the game, and an argument that is always empty."""

import json

from wordchip import const
from wordchip.console.text import Text, padded
from wordchip.limits import THEME
from wordchip.messages.phrases import pack_description
from wordchip.pack.reader import PackError

if False:
    from collections.abc import Iterator

_BAR_WIDTH = const(20)
_NAME_WIDTH = const(10)
_REVIEW_COLUMNS = ("try", "guess", "before", "after", "solver", "skill", "luck", "words")
_WORD_COLUMNS = ("guess", "solver", "words")


def _right_aligned(text: str, width: int) -> str:
    return " " * (width - len(text)) + text


def statistics(text: Text, _: str) -> "Iterator[str]":
    game, say = text.game, text.say
    round_, stats = game.round, game.stats()
    title = "stats.title-themed" if round_.length == THEME else "stats.title"
    yield say(title, name=round_.pack, count=round_.length)
    yield say("stats.played", played=stats.played)
    yield say("stats.won", won=stats.won, percent=stats.percent_won())
    yield say("stats.streak", streak=stats.streak, best=stats.best_streak)
    daily_streak = stats.daily_streak(game.clock.today())
    yield say("stats.daily-streak", streak=daily_streak, best=stats.best_daily_streak)
    bars = stats.histogram(round_.tries)
    most = max(1, max(bars))
    for index, wins in enumerate(bars):
        bar = "#" * ((wins * _BAR_WIDTH + most - 1) // most)
        yield f"{index + 1:2} |{bar} {wins}"


def packs(text: Text, _: str) -> "Iterator[str]":
    game = text.game
    for name in game.pack_names():
        try:
            about = pack_description(game.look_at(name))
        except PackError as error:
            about = error.message
        in_play = "*" if name == game.round.pack else " "
        yield f"{in_play} {padded(name, _NAME_WIDTH)} {text.say(about)}"
    game.look_at(game.round.pack)  # which closes the last of the others
    yield text.say("packs.how-to-switch")


def suggestion(text: Text, _: str) -> "Iterator[str | int]":
    advice = yield from text.game.suggest()
    if advice.guess:
        yield text.say("solver.try", word=text.spelled(advice.guess))
        yield text.say("solver.left", count=advice.remaining)
    else:
        yield text.say("solver.nothing-fits")


def review(text: Text, _: str) -> "Iterator[str | int]":
    work = text.game.review()
    round_, say = text.game.round, text.say
    if not round_.rows:
        yield say("review.empty")
        return
    titles = [say("review." + column) for column in _REVIEW_COLUMNS]
    hint = say("review.hint")
    widths = [len(title) for title in titles]
    widths[1] = max(widths[1], len(hint), len(round_.shape))
    widths[4] = max(widths[4], len(round_.shape))

    def line(cells: list[str]) -> str:
        return "  ".join(
            (padded if column in _WORD_COLUMNS else _right_aligned)(cell, width)
            for column, cell, width in zip(_REVIEW_COLUMNS, cells, widths)
        ).rstrip()

    yield line(titles)
    number = 0
    for step in work:
        if isinstance(step, int):
            yield step
        else:
            number += 1
            guess, solvers = text.spelled(step.guess) or hint, text.spelled(step.suggestion) or None
            words = ", ".join(map(text.spelled, step.words))
            cells = (number, guess, step.before, step.after, solvers, step.skill, step.luck, words)
            yield line(["-" if cell is None else str(cell) for cell in cells])
    yield say("review.skill-means")
    yield say("review.luck-means")


def state(text: Text, _: str) -> list[str]:
    """The round as a player sees it, for programs. It is the same in every language."""
    round_, alphabet = text.game.round, text.game.pack.alphabet
    rows = [
        {"guess": alphabet.exact_text(row.guess), "marks": "".join(row.marks)}
        if row.hint is None
        else {"hint": row.hint, "letter": alphabet.letters[row.letter] if row.hint >= 0 else ""}
        for row in round_.rows
    ]
    facts = {
        "pack": round_.pack,
        "shape": round_.shape,
        "tries": round_.tries,
        "mode": round_.mode,
        "over": round_.over,
        "rows": rows,
    }
    return ["state: " + json.dumps(facts)]
