"""What the page shows of the round, as plain data. web/game/types.d.ts describes each shape."""

from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import round_name
from wordchip.messages.share import share_lines
from wordchip.rules.clues import NORMAL
from wordchip.rules.dates import format_date
from wordchip.rules.message import Message
from wordchip.rules.round import FOR_OTHER_WORD, TEXT_CLUE, Grid, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip.solver.review import Step
from wordchip_page.place import place_in_play
from wordchip_page.record_view import offers_view
from wordchip_page.word_list import LONG_LIST, WordList, list_in_play

_MARKS = {PLACED: "placed", ELSEWHERE: "elsewhere", ABSENT: "absent"}
_HINTS = {None: "", TEXT_CLUE: "clue", FOR_OTHER_WORD: "other"}
_SETTINGS = ("mode", "tries", "check", "contrast", "language")


def round_view(game: Game, catalogue: Catalogue) -> dict[str, object]:
    """All that a typed letter cannot change."""
    round_, words = game.round, list_in_play(game)
    return {
        "state": "won" if round_.won else "lost" if round_.over else "playing",
        "place": place_in_play(game),
        "kind": round_.kind,
        "name": catalogue.say(round_name(round_)),
        "mode": "" if round_.mode == NORMAL else round_.mode,
        "shape": round_.shape,
        "tries": round_.tries,
        "used": round_.used,
        "leastRows": round_.bars,
        "isRepeat": round_.is_repeat,
        "canHint": not round_.judge,
        "canSuggest": can_suggest(game),
        "emoji": round_.emoji,
        "clue": round_.clue,
        "grids": [_grid(game, grid) for grid in round_.grids],
        "result": _result(game, catalogue) if round_.over else None,
        "list": _list(words) if words else None,
        "offers": offers_view(game),
        "today": format_date(game.clock.today() or 1),
        "settings": {name: game.options.shown(name) for name in _SETTINGS},
    }


def can_suggest(game: Game) -> bool:
    """Among a theme's or a short list's few words, the solver would simply spell the answer."""
    pack, length = game.pack, game.round.length
    is_list = pack.in_order and length in pack.lengths
    return not (pack.is_themed or (is_list and len(pack.answers(length)) < LONG_LIST))


def step_view(game: Game, step: Step) -> dict[str, object]:
    alphabet, shape = game.pack.alphabet, game.round.shape
    return {
        "before": step.before,
        "after": step.after,
        "each": step.each,
        "solver": alphabet.decode(step.suggestion, shape),
        "words": [alphabet.decode(word, shape) for word in step.words],
        "skill": step.skill,
        "luck": step.luck,
    }


def _list(words: WordList) -> dict[str, object]:
    return {
        "count": words.count,
        "isShort": words.count < LONG_LIST,
        "following": words.following(),
        "isDone": words.is_done(),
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
        "hint": _HINTS.get(row.hint, "letter"),
    }


def _result(game: Game, catalogue: Catalogue) -> dict[str, object]:
    round_, standing = game.round, game.results.standing()
    return {
        "verdict": catalogue.say(Message("result." + round_.outcome, count=round_.used)),
        "words": [answer.spelling for answer in round_.solutions],
        "share": "\n".join(share_lines(game, catalogue)),
        "streak": standing.streak if standing else None,
        "isBest": bool(standing and standing.is_best),
        "isMilestone": bool(standing and standing.is_milestone and round_.won),
        "hasCountdown": game.calendar.minutes_to_next_daily() is not None,
        "dailyIsNext": game.calendar.daily_is_next(),
    }
