"""`/suggest` and `/review`."""

if False:
    from collections.abc import Iterator, Sequence

    from wordchip.console.text import Text

_ONE_WORD = ("try", "guess", "before", "after", "solver", "skill", "luck", "words")
_SEVERAL_WORDS = ("try", "guess", "before", "after", "each")
_LEFT_ALIGNED = ("guess", "solver", "words", "each")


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
    columns = _SEVERAL_WORDS if len(round_.grids) > 1 else _ONE_WORD
    titles, hint = [say("review." + column) for column in columns], say("review.hint")
    widths = list(map(len, titles))
    widths[1] = max(widths[1], len(hint), len(round_.shape))
    widths[4] = max(widths[4], len(round_.shape))
    yield _line(columns, widths, titles)
    number = 0
    for step in work:
        if isinstance(step, int):
            yield step
            continue
        number += 1
        cells: list[object] = [number, text.spelled(step.guess) or hint, step.before, step.after]
        if step.each:
            cells.append(" ".join([f"{count:4}" for count in step.each]))
        else:
            words = ", ".join(map(text.spelled, step.words))
            cells += [text.spelled(step.suggestion) or None, step.skill, step.luck, words]
        yield _line(columns, widths, cells)
    if columns is _ONE_WORD:
        yield say("review.skill-means")
        yield say("review.luck-means")


def _line(columns: "Sequence[str]", widths: list[int], cells: "Sequence[object]") -> str:
    line = ""
    for column, width, cell in zip(columns, widths, cells):
        text = "-" if cell is None else str(cell)
        gap = " " * (width - len(text))
        line += (text + gap if column in _LEFT_ALIGNED else gap + text) + "  "
    return line.rstrip()
