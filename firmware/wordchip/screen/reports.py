"""What the reading pages say. `Handheld.report` opens each by its name."""

from wordchip import const
from wordchip.game import Game
from wordchip.phrases import outcome
from wordchip.rules.answer import BLANK
from wordchip.rules.round import TEXT_CLUE
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.screen import style
from wordchip.screen.play import row_tiles
from wordchip.screen.sheet import Flow

if False:
    from wordchip.solver.review import Step

_SMALL = const(19)  # a row's height where many are shown
_LOOSE_IN_ROW = const(8)


def message(game: Game, flow: Flow, text: str) -> None:
    flow.text(text)


def how_to_play(game: Game, flow: Flow) -> None:
    for mark, meaning in (
        (PLACED, "right place"),
        (ELSEWHERE, "elsewhere"),
        (ABSENT, "not in word"),
    ):
        flow.legend(mark, meaning)
    flow.gap()
    for button, meaning in (
        ("Left", "next"),
        ("Right", "pick"),
        ("Hold left", "back"),
        ("Hold right", "delete"),
        ("Both", "menu"),
    ):
        flow.pair(button, meaning)
    flow.gap()
    flow.text("Find the word. Spell a guess and tap Enter.")


def result(game: Game, flow: Flow) -> None:
    round_ = game.round
    answer = round_.answer
    flow.text(
        outcome(round_).rstrip("."), style.GOOD if round_.won else style.ALERT, True, style.TITLE
    )
    flow.gap()
    flow.tiles(
        answer.shape, answer.letters, [PLACED if round_.won else style.TYPED] * len(answer.letters)
    )
    if answer.spelling != game.pack.alphabet.decode(answer.letters, answer.shape):
        flow.text(answer.spelling, centred=True)
    flow.text(answer.clue, style.FAINT, True)
    flow.gap()
    if round_.counted:
        stats = game.stats()
        flow.pair("Streak", str(stats.streak))
        flow.pair("Won", f"{stats.won} of {stats.played}")
        flow.gap(3)
        _histogram(game, flow)
    else:
        flow.text("Not counted", style.FAINT, True)


def statistics(game: Game, flow: Flow) -> None:
    stats = game.stats()
    flow.text(
        game.pack.title + (f", {game.round.length} letters" if game.round.length else ""),
        style.NEAR,
    )
    flow.pair("Played", str(stats.played))
    flow.pair("Won", f"{stats.won} ({stats.percent_won()}%)")
    flow.pair("Streak", str(stats.streak))
    flow.pair("  best", str(stats.best_streak))
    flow.pair("Daily streak", str(stats.daily_streak(game.clock.today())))
    flow.pair("  best", str(stats.best_daily_streak))
    flow.gap()
    _histogram(game, flow)


def _histogram(game: Game, flow: Flow) -> None:
    round_ = game.round
    bars = game.stats().histogram(round_.tries)
    flow.keep_together(min(len(bars), 7) * style.BAR_HEIGHT)
    for index, wins in enumerate(bars):
        latest = round_.won and round_.counted and index + 1 == len(round_.rows)
        flow.bar(str(index + 1), wins, max(1, max(bars)), style.GOOD if latest else style.LINE)


def summary(game: Game, flow: Flow) -> None:
    round_ = game.round
    shape, placed = round_.answer.shape, round_.clues.placed
    flow.text("Well placed", style.FAINT)
    flow.tiles(shape, placed, [style.EMPTY if letter is None else PLACED for letter in placed])
    for title, letters, mark in (
        ("Elsewhere", round_.clues.elsewhere(), ELSEWHERE),
        ("Not in the word", round_.clues.absent(), ABSENT),
    ):
        flow.gap()
        flow.keep_together(2 * _SMALL)
        flow.text(title if letters else title + ": -", style.FAINT)
        for start in range(0, len(letters), _LOOSE_IN_ROW):
            some = letters[start : start + _LOOSE_IN_ROW]
            flow.tiles(BLANK * len(some), some, mark * len(some), _SMALL)
    if round_.rows:
        flow.gap()
        flow.keep_together(min(4, len(round_.rows) + 1 + len(shape) // 6) * _SMALL)
        flow.text("Your tries", style.FAINT)
    for row in round_.rows:
        if row.hint == TEXT_CLUE:
            flow.text(round_.answer.clue, style.NEAR)
        else:
            flow.tiles(shape, *row_tiles(row, len(placed)), _SMALL)


def review(game: Game, flow: Flow, steps: "list[Step]") -> None:
    shape = game.round.answer.shape
    if not steps:
        flow.text("There is no guess to review.")
    for row, step in zip(game.round.rows, steps):
        flow.keep_together(3 * _SMALL)
        flow.tiles(shape, *row_tiles(row, len(game.round.answer.letters)), _SMALL)
        flow.pair("Answers", f"{step.before} > {step.after}")
        solver = game.pack.alphabet.decode(step.suggestion, shape)
        if len("Solver ") + len(solver) <= flow.columns:
            flow.pair("Solver", solver if step.suggestion else "-", style.NEAR)
        else:
            flow.text("Solver: " + solver, style.NEAR)
        flow.gap(3)
