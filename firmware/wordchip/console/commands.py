"""The `/commands`, in one table that also gives `/help`."""

from wordchip.console.text import Text, first_word, padded
from wordchip.loader import load, on_demand
from wordchip.rules.dates import parse_date, whole_number
from wordchip.rules.message import Refusal

if False:
    from collections.abc import Callable, Iterable, Iterator

    # Lines to print. A slow command puts percentages among them, and is left alone at each.
    Reply = Iterator[str | int]
    Action = Callable[[Text, str], Iterable[str | int] | None]


class Command:
    """The catalogue has its `help.NAME`, and `usage.NAME` for what may follow it."""

    def __init__(
        self, name: str, action: "Action", takes_argument: bool = False, listed: bool = True
    ) -> None:
        self.name = name
        self.action = action
        self.takes_argument = takes_argument
        self.listed = listed


def run(text: Text, line: str, is_repeated: bool) -> "Reply":
    """With `careful` on, a command that would drop a begun round has to be repeated."""
    name, argument = first_word(line[1:])
    name = name.lower()
    if not name:
        return  # a lone slash has already cleared any waiting letters
    for command in COMMANDS:
        if command.name == name:
            if argument and not command.takes_argument:
                raise Refusal("command.no-argument", name=name)
            if (
                text.game.is_on("careful")
                and not is_repeated
                and _drops_round(text, name, argument)
            ):
                raise Refusal("careful.drops")
            yield from command.action(text, argument) or ()
            return
    raise Refusal("command.unknown", name=name)


def _drops_round(text: Text, name: str, argument: str) -> bool:
    game = text.game
    if name == "daily":
        is_today = not argument or parse_date(argument) == game.clock.today()
        return is_today and game.daily_drops_one()
    return name == "new" and game.new_round_drops_one(chosen=bool(argument))


def _new(text: Text, argument: str) -> None:
    number = whole_number(argument.lstrip("#"))
    if number is not None or not argument:
        text.game.new_round(number)
    else:
        text.game.new_round_for_friend(argument)


def _daily(text: Text, argument: str) -> None:
    text.game.daily(parse_date(argument) if argument else None)


def _set(text: Text, argument: str) -> list[str]:
    return load(on_demand("console.setting_command:change_or_show"))(text, argument)


def _share(text: Text, _: str) -> list[str]:
    if not text.game.round.over:
        raise Refusal("share.too-soon")
    return text.share()


def _help(text: Text, _: str) -> "Iterator[str]":
    entries = [("?", "help.summary")]
    for command in COMMANDS:
        if command.listed:
            follows = " " + text.say("usage." + command.name) if command.takes_argument else ""
            entries.append((f"/{command.name}{follows}", "help." + command.name))
    entries.append(("Ctrl-C", "help.stop"))
    width = max([len(usage) for usage, _ in entries])
    yield text.say("help.rules")
    yield ""
    for usage, key in entries:
        yield f"{padded(usage, width)} {text.say(key)}"


COMMANDS = (
    Command("new", _new, takes_argument=True),
    Command("daily", _daily, takes_argument=True),
    Command("hint", lambda text, _: text.game.hint()),
    Command("suggest", lambda text, _: load(on_demand("console.reports:suggestion"))(text, _)),
    Command("giveup", lambda text, _: text.game.give_up()),
    Command("review", lambda text, _: load(on_demand("console.reports:review"))(text, _)),
    Command("share", _share),
    Command("stats", lambda text, _: load(on_demand("console.reports:statistics"))(text, _)),
    Command("packs", lambda text, _: load(on_demand("console.reports:packs"))(text, _)),
    Command("set", _set, takes_argument=True),
    Command("help", _help, listed=False),
    Command(
        "state", lambda text, _: load(on_demand("console.reports:state"))(text, _), listed=False
    ),
)
