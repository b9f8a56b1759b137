"""Every game, by the name that `/set game` takes."""

from wordchip.loader import load, on_demand

if False:
    from collections.abc import Callable

    from wordchip.games.classic import Classic
    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round

    Judge = Entry[Callable[[Pack, Round, bytes], None]]

# A game's name and rules, and for one whose answer is not settled, what picks it at each guess.
GAMES: "tuple[tuple[str, Entry[type[Classic]], Judge | None], ...]" = (
    ("classic", on_demand("games.classic:Classic"), None),
    ("two", on_demand("games.several:Two"), None),
    ("four", on_demand("games.several:Four"), None),
    ("dodge", on_demand("games.dodge:Dodge"), on_demand("games.dodge:dodge")),
)
GAME_NAMES = tuple(row[0] for row in GAMES)


def rules_of(game: str) -> "Classic":
    return load(GAMES[GAME_NAMES.index(game)][1])()


def judge_of(game: str) -> "Judge | None":
    return GAMES[GAME_NAMES.index(game)][2]
