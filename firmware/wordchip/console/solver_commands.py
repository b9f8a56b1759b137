"""`/suggest` and `/review`."""

from wordchip.console.text import padded

if False:
    from collections.abc import Iterator

    from wordchip.console.text import Text

_REVIEW_COLUMNS = ("try", "guess", "before", "after", "solver", "skill", "luck", "words")
_WORD_COLUMNS = ("guess", "solver", "words")


def suggestion(text: "Text", _: str) -> "Iterator[str | int]":
    advice = yield from text.game.helper.suggest()
    if advice.guess:
        yield text.say("solver.try", word=text.spelled(advice.guess))
        yield text.say("solver.left", count=advice.remaining)
    else:
        yield text.say("solver.nothing-fits")


def review(text: "Text", _: str) -> "Iterator[str | int]":
    work = text.game.helper.review()
    round_, say = text.game.round, text.say
    if not round_.used:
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


def _right_aligned(text: str, width: int) -> str:
    return " " * (width - len(text)) + text
