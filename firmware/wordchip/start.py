"""Builds the game from the files in the current folder, as `main.py` does on a board.

Most imports stand in the functions. A panel needs a quarter of a second after its reset, so it
is reset first, and the code loads meanwhile.
"""

import gc
import json
import os
import sys

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.app import App
    from wordchip.clock import Clock
    from wordchip.hardware.device import Device
    from wordchip.rules.message import Message
    from wordchip.saving.store import Store

CONFIG = "wordchip.json"
WIFI_FOLDER = "wordchip.wifi"


def main() -> None:
    """Play until Ctrl-C or an error, then return to the REPL.

    The game never resets or exits: either would run `main.py` again, and lock mpremote out.
    Only fetching the date by Wi-Fi, which comes before the game, ends in a reset.
    """
    app = assemble(sys.stdout.write)
    from wordchip.game.dealer import NoPack
    from wordchip.hardware.serial import SerialInput
    from wordchip.rules.message import Message

    try:
        serial = SerialInput()
        app.start()
        app.run(serial.read)
    except KeyboardInterrupt:
        _stop(app, Message("start.stopped"))
    except NoPack as error:
        _stop(app, error.message)
    except Exception as error:
        sys.print_exception(error)
        _stop(app, Message("start.failed"))
    finally:
        app.close()


def assemble(write: "Callable[[str], object]", store: "Store | None" = None) -> "App":
    """The game and its front ends, not yet started. `store` stands in for the board's save."""
    # Collecting now and then keeps the code packed at one end of the heap. Left alone, it would
    # lie scattered among garbage, and a small heap would have no gap large enough for a buffer.
    gc.threshold(12_000)
    config = _read_config()
    from wordchip.hardware.rtc import best_clock

    clock: Clock
    if "clock" in config:
        from wordchip.hardware.clock_chip import open_kept_clock

        clock = open_kept_clock(config["clock"])
    else:
        clock = best_clock()
    device = _open_device(config, clock) if "panel" in config else None
    wifi_trouble = _mind_wifi(config, clock, device)
    app = _build(config, clock, write, store, wifi_trouble)
    from wordchip.memory import Heap
    from wordchip.rules.message import Message

    if not app.languages.catalogue("en").container:
        print("The game's messages are missing or damaged. Run `wordchip flash`.")
    if not config:
        app.console.say(Message("start.no-config", path=CONFIG))
    if device:
        _attach_screen(app, device)
    if not app.handheld:
        app.console.listen()
    app.heap = Heap()
    if app.handheld:
        app.handheld.keep_packed = app.heap.keep_packed
    return app


def _read_config() -> "dict[str, Any]":
    try:
        with open(CONFIG, "rb") as file:
            config = json.loads(file.read())
    except (OSError, ValueError):
        return {}
    return config if isinstance(config, dict) else {}


def _open_device(config: "dict[str, Any]", clock: "Clock") -> "Device | Exception":
    try:
        from wordchip.hardware.device import open_device

        return open_device(config, clock)
    except Exception as error:  # whatever the panel's trouble is, serial play needs none of it
        return error


def _mind_wifi(
    config: "dict[str, Any]", clock: "Clock", device: "Device | Exception | None"
) -> "Message | None":
    try:
        os.stat(WIFI_FOLDER)
    except OSError:
        return None
    from wordchip.wifi import Wifi

    working = None if isinstance(device, Exception) else device
    return Wifi(WIFI_FOLDER, clock).start(working, config.get("language", "en"))


def _build(
    config: "dict[str, Any]",
    clock: "Clock",
    write: "Callable[[str], object]",
    store: "Store | None",
    notice: "Message | None",
) -> "App":
    import random

    from wordchip.app import App
    from wordchip.game.game import Game
    from wordchip.messages.catalogue import Languages
    from wordchip.pack.shelf import Shelf, packs_in
    from wordchip.saving.on_flash import open_store

    defaults = {"pack": str(config.get("pack", "en")), "language": str(config.get("language", ""))}
    shelf, languages = Shelf(packs_in("packs")), Languages()
    store = store or open_store()
    if notice:
        store.notices.append(notice)
    game = Game(shelf, store, clock, random.getrandbits, defaults, {}, languages.codes)
    return App(game, languages, write)


def _attach_screen(app: "App", device: "Device | Exception") -> None:
    try:
        if isinstance(device, Exception):
            raise device
        device.continue_start()
        import framebuf

        from wordchip.screen.handheld import Handheld

        app.handheld = Handheld(app.game, app.languages, device, framebuf)
    except Exception as error:
        app.tell_of_no_screen(error)


def _stop(app: "App", message: "Message") -> None:
    app.console.say(message)
    if app.handheld:
        if app.heap:
            app.heap.release()
        try:
            app.handheld.farewell(message)
        except (MemoryError, ImportError):
            pass  # the fault that stopped the game; the console has told of it
