"""What the page shows, as plain data. web/game/types.d.ts describes each shape."""

from wordchip.limits import MAX_PUZZLE, MAX_TRIES
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import round_name
from wordchip.messages.share import share_lines
from wordchip.rules.clues import NORMAL
from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import DAILY, TEXT_CLUE, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.solver.review import Step
from wordchip_page.game import TabGame
from wordchip_page.place import place_in_play, place_of

_MARKS = {PLACED: "placed", ELSEWHERE: "elsewhere", ABSENT: "absent"}
_SETTINGS = ("mode", "tries", "check", "contrast", "language")


def round_view(game: TabGame, catalogue: Catalogue, typed: bytes) -> dict[str, object]:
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
        "rows": [_row(game, row) for row in round_.rows],
        "typed": alphabet.tiles(typed, round_.shape),
        "keys": [_MARKS.get(round_.clues.state(letter), "") for letter in range(len(alphabet))],
        "result": _result(game, catalogue) if round_.over else None,
        "today": format_date(game.clock.today() or 1),
        "settings": {name: game.setting(name) for name in _SETTINGS},
    }


def stats_view(game: TabGame) -> dict[str, object]:
    round_, stats = game.round, game.stats()
    return {
        "played": stats.played,
        "percent": stats.percent_won(),
        "streak": stats.streak,
        "bestStreak": stats.best_streak,
        "dailyStreak": stats.daily_streak(game.clock.today()),
        "bestDailyStreak": stats.best_daily_streak,
        "wins": stats.histogram(round_.tries),
        "latest": len(round_.rows) if round_.won and round_.counted else 0,
        "length": round_.length,
    }


def choices_view(game: TabGame, catalogue: Catalogue) -> dict[str, object]:
    here = place_in_play(game)
    others = [record for record in game.unfinished() if place_of(record) != here]
    return {
        "unfinished": [
            {"name": catalogue.say(round_name(record)), "place": place_of(record)}
            for record in others
        ],
        "firstDay": format_date(1),
        "mostPuzzles": MAX_PUZZLE,
        "mostTries": MAX_TRIES,
    }


def step_view(game: TabGame, step: Step) -> dict[str, object]:
    alphabet, shape = game.pack.alphabet, game.round.shape
    return {
        "before": step.before,
        "after": step.after,
        "solver": alphabet.decode(step.suggestion, shape),
        "words": [alphabet.decode(word, shape) for word in step.words],
        "skill": step.skill,
        "luck": step.luck,
    }


def _row(game: TabGame, row: Row) -> dict[str, object]:
    round_, alphabet = game.round, game.pack.alphabet
    if row.hint is None:
        letters: list[int | None] = list(row.guess)
        marks = [_MARKS[mark] for mark in row.marks]
    else:
        letters = [row.letter if at == row.hint else None for at in range(round_.size)]
        marks = ["" if letter is None else _MARKS[PLACED] for letter in letters]
    hint = "" if row.hint is None else "clue" if row.hint == TEXT_CLUE else "letter"
    return {"tiles": alphabet.tiles(letters, round_.shape), "marks": marks, "hint": hint}


def _result(game: TabGame, catalogue: Catalogue) -> dict[str, object]:
    round_, stats = game.round, game.stats()
    key = "result.won" if round_.won else "result.gave-up" if round_.given_up else "result.lost"
    is_daily = round_.kind == DAILY
    streak = stats.daily_streak(game.clock.today()) if is_daily else stats.streak
    return {
        "verdict": catalogue.say(Message(key, count=len(round_.rows))),
        "word": round_.solution.spelling,
        "share": "\n".join(share_lines(game, catalogue)),
        "streak": streak if round_.counted else None,
        "hasCountdown": game.minutes_to_next_daily() is not None,
        "dailyIsNext": game.daily_is_next(),
    }
