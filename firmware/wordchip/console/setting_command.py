"""`/set`. Its replies start with `NAME: VALUE` in every language."""

from wordchip.console.text import Text, first_word
from wordchip.game.game import Game
from wordchip.game.options import choices_of
from wordchip.game.settings import NAMES
from wordchip.rules.dates import format_date, format_time, parse_date, parse_time
from wordchip.rules.message import Refusal

_DATE = "date"  # kept by the clock, and not in the save


def change_or_show(text: Text, argument: str) -> list[str]:
    game = text.game
    name, value = first_word(argument)
    name = "color" if name.lower() == "colour" else name.lower()
    names = NAMES + (_DATE,)
    if name and name not in names:
        raise Refusal("setting.unknown", name=name, names=", ".join(names))
    if not value:
        shown = [name] if name else names
        return [f"{_current(game, each)}  ({_choices(text, each)})" for each in shown]
    if name == _DATE:
        _set_date(game, value)
    elif not game.options.change(name, _as_listed(game, name, value)):
        return [f"{_current(game, name)}  ({text.say('setting.later')})"]
    return [_current(game, name)]


def _as_listed(game: Game, name: str, value: str) -> str:
    """Values are in lower case, except that a pack's name is as its file has it."""
    names = game.shelf.names() if name == "pack" else []
    if value in names:
        return value
    return {each.lower(): each for each in names}.get(value.lower(), value.lower())


def _set_date(game: Game, value: str) -> None:
    date, time = first_word(value)
    day, now = parse_date(date), game.clock.now()
    minute_now = now[1] if now else 0
    game.calendar.set_date(day, parse_time(time) if time else minute_now)


def _current(game: Game, name: str) -> str:
    if name != _DATE:
        return f"{name}: {game.options.shown(name)}"
    now = game.clock.now()
    if now is None:
        return "date: unknown"
    day, minute = now
    return f"date: {format_date(day)} {format_time(minute)}"


def _choices(text: Text, name: str) -> str:
    if name == "pack":
        return ", ".join(text.game.shelf.names())
    if name == "language":
        return ", ".join(text.game.options.languages())
    return text.say("setting.date-form" if name == _DATE else choices_of(name))
