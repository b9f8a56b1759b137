"""The save of a player who has done every daily of every shipped pack for ten years."""

import random
import tempfile
from functools import cache
from pathlib import Path

from wordchip.clock import Clock
from wordchip.game.game import Game
from wordchip.pack.shelf import Shelf
from wordchip.record.days import LOST, UNPLAYED, put_days
from wordchip.record.kept import MOST_KEPT
from wordchip.record.seen import Seen
from wordchip.record.stats import Stats
from wordchip.rules.dates import day_number
from wordchip.rules.round import CLASSIC
from wordchip.saving.store import BOARD_FOLDER, FILE_NAME, Store
from wordchip_tools.resources import shipped_packs

TODAY = day_number(2037, 1, 1)
_DAYS = 3653


def large_save_files() -> dict[str, bytes]:
    """By their paths on a board."""
    return {f"{BOARD_FOLDER}/{FILE_NAME}": large_save()}


@cache
def large_save() -> bytes:
    """It also has as many rounds as are kept, finished and unfinished, and no setting."""
    chance = random.Random(1)
    shelf = Shelf({name: str(path) for name, path in shipped_packs().items()})
    with tempfile.TemporaryDirectory() as folder:
        store, clock = Store(folder), Clock()
        game = Game(shelf, store, clock, chance.getrandbits, {"pack": "en"})
        game.resume()
        for number in range(2 * MOST_KEPT + 1):
            game.settings.for_this_run["pack"] = shelf.names()[number % len(shelf.names())]
            game.settings.read()
            game.dealer.new_round(number + 1)
            game.helper.hint()
            if number % 2:
                game.helper.give_up()
        game.settings.for_this_run["pack"] = "en"
        game.settings.read()
        game.dealer.new_round(100)
        for name in shelf.names():
            for length in shelf.open(name).lengths:
                _play_dailies(game, name, length, chance)
        store.put("day", str(TODAY - 1))
        store.commit()
        game.close()
        return (Path(folder) / FILE_NAME).read_bytes()


def _play_dailies(game: Game, name: str, length: int, chance: random.Random) -> None:
    pack, series = game.shelf.open(name), f"{name}/{length}/{CLASSIC}"
    results = chance.choices("23456" + LOST + UNPLAYED, (5, 25, 35, 22, 10, 2, 1), k=_DAYS)
    put_days(game.store, series, TODAY - _DAYS, "".join(results))
    stats, seen = Stats(game.store, series), Seen(game.store, series)
    count = len(pack.answers(length))
    for day, result in enumerate(results, TODAY - _DAYS):
        if result != UNPLAYED:
            stats.count(0 if result == LOST else int(result))
        if TODAY - day <= (_DAYS % count or count - 1):  # the last lap
            seen.add(pack.alphabet.exact_text(pack.puzzle(length, day).letters), result)
