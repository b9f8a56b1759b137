"""The game as a board runs it: on its flash and its serial port, in its small heap."""

import random

from wordchip.app import App
from wordchip.game.game import Game
from wordchip.hardware.serial import SerialInput
from wordchip.loader import load, on_demand
from wordchip.memory import Heap
from wordchip.messages.catalogue import Languages
from wordchip.pack.shelf import Shelf, packs_in
from wordchip.saving.on_flash import open_store

if False:
    from collections.abc import Callable

    from wordchip.clock import Clock
    from wordchip.loader import Entry
    from wordchip.saving.store import Store

_SAY_WHY: "Entry[Callable[[App, BaseException], None]]" = on_demand("stopping:say_why")


def new_app(
    clock: "Clock",
    defaults: dict[str, str],
    write: "Callable[[str], object]",
    store: "Store | None",
) -> App:
    shelf, languages = Shelf(packs_in("packs")), Languages()
    store = store or open_store()
    game = Game(shelf, store, clock, random.getrandbits, defaults, {}, languages.codes)
    return App(game, languages, write, Heap())


def play(app: App) -> None:
    try:
        serial = SerialInput()
        app.start()
        app.run(serial.read)
    except (KeyboardInterrupt, Exception) as cause:
        app.abandon()
        load(_SAY_WHY)(app, cause)
    finally:
        app.close()
