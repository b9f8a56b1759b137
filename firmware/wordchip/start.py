"""Builds the game from the files in the current folder, as `main.py` does on a board."""

import gc
import json
import random
import sys

from wordchip.app import App
from wordchip.dealer import NoPack
from wordchip.game import Game
from wordchip.hardware.rtc import best_clock
from wordchip.hardware.serial import SerialInput
from wordchip.pack.shelf import Shelf, packs_in
from wordchip.saving.store import FILE_NAME

if False:
    from typing import Any

CONFIG = "wordchip.json"


def main() -> None:
    """Play until Ctrl-C or an error, then return to the REPL.

    It never resets or exits: either would run `main.py` again, and lock mpremote out.
    """
    config = _read_config()
    shelf = Shelf(packs_in("packs"))
    app = None
    try:
        defaults = {"pack": str(config.get("pack", "en"))}
        game = Game(shelf, FILE_NAME, best_clock(), random.getrandbits, defaults)
        app = App(game, sys.stdout.write)
        if "panel" in config:
            _attach_screen(app, config)
        app.start()
        # Garbage may take an eighth of the free heap. Any more would scatter what has to stay.
        gc.threshold(max(1024, gc.mem_free() // 8))
        app.run(SerialInput().read)
    except KeyboardInterrupt:
        _stop(app, "Stopped. To play on, press the reset button, or Ctrl-D here.")
    except NoPack as error:
        _stop(app, str(error))
    except Exception as error:
        sys.print_exception(error)
        _stop(app, "Something went wrong. Your game is saved: press the reset button.")
    finally:
        shelf.close_all_but(None)
        if app and app.handheld:
            app.handheld.close()


def _read_config() -> "dict[str, Any]":
    try:
        with open(CONFIG) as file:
            config = json.load(file)
        if isinstance(config, dict):
            return config
    except (OSError, ValueError):
        pass
    print(f"{CONFIG} is missing or damaged, so only serial play works. Run `wordchip flash`.")
    return {}


def _attach_screen(app: App, config: "dict[str, Any]") -> None:
    try:
        import framebuf

        from wordchip.hardware.device import open_device
        from wordchip.screen.handheld import Handheld

        app.handheld = Handheld(app.game, open_device(config, app.game.clock), framebuf)
    except Exception as error:  # whatever the panel's trouble is, serial play needs none of it
        app.console.output.say(f"The screen did not start ({error}). Serial play still works.")


def _stop(app: App | None, message: str) -> None:
    print("\n" + message)
    if app and app.handheld:
        app.handheld.farewell(message)
