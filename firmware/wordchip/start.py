"""Starts the game from the files in the current folder, as `main.py` does on a board."""

import sys

from wordchip.loader import keep, load, on_demand, resident

if False:
    from collections.abc import Callable

    from wordchip.app import App
    from wordchip.loader import Entry
    from wordchip.saving.store import Store

CONFIG = "wordchip.json"
WIFI_FOLDER = "wordchip.wifi"

_ASSEMBLE: "Entry[Callable[..., App]]" = on_demand("assembly:assemble")
_PRINT_TRACEBACK: "Entry[Callable[[BaseException], bool]]" = on_demand("debug:print_traceback")
_PLAY: "Entry[Callable[[App], None]]" = resident("on_board:play")


def main() -> None:
    """Play until Ctrl-C or an error, then return to the REPL.

    The game never resets or exits: either would run `main.py` again, and lock mpremote out.
    Only fetching the date by Wi-Fi, which comes before the game, ends in a reset.
    """
    try:
        app = assemble(sys.stdout.write)
    except Exception as error:
        load(_PRINT_TRACEBACK)(error)
    else:
        keep(_PLAY)(app)


def assemble(write: "Callable[[str], object]", store: "Store | None" = None) -> "App":
    """The game and its front ends, not yet started. `store` stands in for the board's save."""
    return load(_ASSEMBLE)(CONFIG, WIFI_FOLDER, write, store)
