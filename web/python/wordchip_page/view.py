"""What the page shows, as plain data. web/game/types.d.ts describes each shape."""

from wordchip.game.game import Game
from wordchip.limits import MAX_PUZZLE, MAX_TRIES
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import round_name
from wordchip.messages.share import share_lines
from wordchip.record.kept import WAITING, KeptRounds
from wordchip.rules.clues import NORMAL
from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import TEXT_CLUE, Grid, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.solver.review import Step
from wordchip_page.place import place_in_play, place_of

_MARKS = {PLACED: "placed", ELSEWHERE: "elsewhere", ABSENT: "absent"}
_SETTINGS = ("mode", "tries", "check", "contrast", "language")


def round_view(game: Game, catalogue: Catalogue, typed: bytes) -> dict[str, object]:
    round_, alphabet = game.round, game.pack.alphabet
    return {
        "state": "won" if round_.won else "lost" if round_.over else "playing",
        "place": place_in_play(game),
        "kind": round_.kind,
        "name": catalogue.say(round_name(round_)),
        "mode": "" if round_.mode == NORMAL else round_.mode,
        "shape": round_.shape,
        "tries": round_.tries,
        "emoji": round_.emoji,
        "clue": round_.clue,
        "used": round_.used,
        "grids": [_grid(game, grid) for grid in round_.grids],
        "typed": alphabet.tiles(typed[: round_.size], round_.shape),
        "result": _result(game, catalogue) if round_.over else None,
        "today": format_date(game.clock.today() or 1),
        "settings": {name: game.setting(name) for name in _SETTINGS},
    }


def stats_view(game: Game) -> dict[str, object]:
    round_, stats = game.round, game.results.stats()
    daily_streak, longest_before = game.calendar.streaks(round_.series)
    return {
        "played": stats.played,
        "percent": stats.percent_won(),
        "streak": stats.streak,
        "bestStreak": stats.best_streak,
        "dailyStreak": daily_streak,
        "bestDailyStreak": max(daily_streak, longest_before),
        "wins": stats.histogram(round_.bars),
        "latest": round_.used if round_.won and round_.counted else 0,
        "length": round_.length,
    }


def choices_view(game: Game, catalogue: Catalogue) -> dict[str, object]:
    kept = KeptRounds(game.store, WAITING)
    waiting = [(each, kept.find(each.name + "/")) for each in game.dealer.waiting()]
    return {
        "unfinished": [
            {"name": catalogue.say(round_name(each)), "place": place_of(saved)}
            for each, saved in waiting
            if saved
        ],
        "firstDay": format_date(1),
        "mostPuzzles": MAX_PUZZLE,
        "mostTries": MAX_TRIES,
    }


def step_view(game: Game, step: Step) -> dict[str, object]:
    alphabet, shape = game.pack.alphabet, game.round.shape
    return {
        "before": step.before,
        "after": step.after,
        "solver": alphabet.decode(step.suggestion, shape),
        "words": [alphabet.decode(word, shape) for word in step.words],
        "skill": step.skill,
        "luck": step.luck,
    }


def _grid(game: Game, grid: Grid) -> dict[str, object]:
    letters = range(len(game.pack.alphabet))
    return {
        "rows": [_row(game, row) for row in grid.rows],
        "keys": [_MARKS.get(grid.clues.state(letter), "") for letter in letters],
        "found": grid.found,
    }


def _row(game: Game, row: Row) -> dict[str, object]:
    letters, marks = row.tiles(game.round.size)
    return {
        "tiles": game.pack.alphabet.tiles(letters, game.round.shape),
        "marks": [_MARKS.get(mark, "") for mark in marks],
        "hint": "" if row.hint is None else "clue" if row.hint == TEXT_CLUE else "letter",
    }


def _result(game: Game, catalogue: Catalogue) -> dict[str, object]:
    round_, standing = game.round, game.results.standing()
    return {
        "verdict": catalogue.say(Message("result." + round_.outcome, count=round_.used)),
        "words": [answer.spelling for answer in round_.solutions],
        "share": "\n".join(share_lines(game, catalogue)),
        "streak": standing.streak if standing else None,
        "hasCountdown": game.calendar.minutes_to_next_daily() is not None,
        "dailyIsNext": game.calendar.daily_is_next(),
    }
