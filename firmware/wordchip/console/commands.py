"""What each `/command` does."""

from wordchip.console import text
from wordchip.game import Game
from wordchip.overlays import make_room
from wordchip.rules.dates import format_date, parse_date, parse_time, whole_number
from wordchip.rules.refusal import Refusal
from wordchip.settings import NAMES, choices_of

if False:
    from collections.abc import Generator, Iterable


def run(game: Game, line: str) -> "Generator[int, None, Iterable[str]]":
    """Carry out a command. Slow ones yield a percentage as they go; all return their reply."""
    name, argument = _first_word(line[1:])
    name = name.lower()
    if name == "new":
        _new(game, argument)
    elif name == "daily":
        game.daily(parse_date(argument) if argument else None)
    elif name == "set":
        return _set(game, argument)
    elif not name:
        return []  # the slash has cleared any waiting letters
    elif name not in ("giveup", "hint", "share", "help", "stats", "packs", "suggest", "review"):
        raise Refusal(f"There is no command /{name}. Type /help for the list.")
    elif argument:
        raise Refusal(f"/{name} takes nothing after it.")
    elif name == "giveup":
        game.give_up()
    elif name == "hint":
        game.hint()
    elif name == "share":
        if not game.round.over:
            raise Refusal("There is something to share when the round is over.")
        return text.share(game)
    else:
        return (yield from _report(game, name))
    return []


def _report(game: Game, name: str) -> "Generator[int, None, Iterable[str]]":
    advice = (yield from game.suggest()) if name == "suggest" else None
    steps = (yield from game.review()) if name == "review" else None
    make_room()  # so that the solver and the reports need not be in the heap together
    from wordchip.console import reports

    if advice is not None:
        return reports.advice(game, advice)
    if steps is not None:
        return reports.review(game, steps)
    if name == "stats":
        return reports.stats(game)
    return reports.packs(game) if name == "packs" else [reports.HELP]


def _first_word(line: str) -> tuple[str, str]:
    words = line.split(None, 1) + ["", ""]
    return words[0], words[1].strip()


def _new(game: Game, argument: str) -> None:
    number = whole_number(argument.lstrip("#"))
    if number is not None or not argument:
        game.new_round(number)
    else:
        game.new_round_for_friend(argument)


def _set(game: Game, argument: str) -> list[str]:
    name, value = _first_word(argument)
    name = "color" if name.lower() == "colour" else name.lower()
    names = NAMES + ("date",)
    if name and name not in names:
        raise Refusal(f"There is no setting {name}, only: {', '.join(names)}.")
    if not value:
        shown = [name] if name else names
        return [f"{_setting(game, each)}  ({_choices(game, each)})" for each in shown]
    at_once = True
    if name == "date":
        _set_date(game, value)
    else:
        known = game.shelf.names() if name == "pack" else []
        if value not in known:
            value = {each.lower(): each for each in known}.get(value.lower(), value.lower())
        at_once = game.change(name, value)
    return [_setting(game, name) + ("" if at_once else "  (from the next round)")]


def _set_date(game: Game, value: str) -> None:
    date, time = _first_word(value)
    now = game.clock.now()
    game.set_date(parse_date(date), parse_time(time) if time else now[1] if now else 0)


def _setting(game: Game, name: str) -> str:
    if name != "date":
        return f"{name}: {game.settings.get(name)}"
    now = game.clock.now()
    if now is None:
        return "date: unknown"
    return f"date: {format_date(now[0])} {now[1] // 60:02}:{now[1] % 60:02}"


def _choices(game: Game, name: str) -> str:
    if name == "pack":
        return ", ".join(game.shelf.names())
    return "YYYY-MM-DD [HH:MM]" if name == "date" else choices_of(name)
