"""The `/commands`, in one table that also gives `/help`."""

from wordchip.console.text import first_word, padded
from wordchip.loader import load, on_demand
from wordchip.rules.message import Refusal

if False:
    from collections.abc import Callable, Iterable, Iterator

    from wordchip.console.text import Text
    from wordchip.loader import Entry

    # Lines to print. A slow command puts percentages among them, and is left alone at each.
    Reply = Iterator[str | int]
    Action = Entry[Callable[[Text, str], Iterable[str | int] | None]]

# What may follow a command's name. The catalogue has `help.NAME` for each that is listed, and
# `usage.NAME` for each that takes an argument.
BARE, WITH_ARGUMENT, UNLISTED = 0, 1, 2

COMMANDS: "tuple[tuple[str, int, Action], ...]" = (
    ("new", WITH_ARGUMENT, on_demand("console.round_commands:new")),
    ("daily", WITH_ARGUMENT, on_demand("console.round_commands:daily")),
    ("rounds", WITH_ARGUMENT, on_demand("console.round_commands:rounds")),
    ("hint", BARE, on_demand("console.round_commands:hint")),
    ("suggest", BARE, on_demand("console.solver_commands:suggestion")),
    ("giveup", BARE, on_demand("console.round_commands:give_up")),
    ("review", BARE, on_demand("console.solver_commands:review")),
    ("share", BARE, on_demand("console.ending:share")),
    ("stats", BARE, on_demand("console.record_commands:statistics")),
    ("calendar", WITH_ARGUMENT, on_demand("console.record_commands:calendar")),
    ("packs", BARE, on_demand("console.reports:packs")),
    ("set", WITH_ARGUMENT, on_demand("console.setting_command:change_or_show")),
    ("help", UNLISTED, on_demand("console.commands:list_commands")),
    ("state", UNLISTED, on_demand("console.reports:state")),
    ("restore", UNLISTED, on_demand("console.record_commands:restore")),
)


def run(text: "Text", line: str) -> "Iterable[str | int]":
    name, argument = first_word(line[1:])
    name = "help" if name == "?" else name.lower()
    if not name:
        return ()  # a lone slash has already cleared any waiting letters
    for listed_name, form, action in COMMANDS:
        if listed_name == name:
            if argument and form != WITH_ARGUMENT:
                raise Refusal("command.no-argument", name=name)
            return load(action)(text, argument) or ()
    raise Refusal("command.unknown", name=name)


def list_commands(text: "Text", _: str) -> "Iterator[str]":
    entries = [("?", "help.summary")]
    for name, form, _action in COMMANDS:
        if form != UNLISTED:
            follows = " " + text.say("usage." + name) if form == WITH_ARGUMENT else ""
            entries.append((f"/{name}{follows}", "help." + name))
    entries.append(("Ctrl-C", "help.stop"))
    width = max([len(usage) for usage, _ in entries])
    yield text.say("help.rules")
    yield ""
    for usage, key in entries:
        yield f"{padded(usage, width)} {text.say(key)}"
    yield ""
    yield text.say("help.games")
