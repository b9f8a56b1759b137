"""Modules that are imported when a player asks for them, and let go when the heap runs short."""

import gc
import sys

from wordchip import const

_ENOUGH_FREE = const(40_000)
_OVERLAYS = const(
    (
        "console.commands",
        "console.reports",
        "screen.date_pages",
        "screen.menus",
        "screen.new_game_menu",
        "screen.reports",
        "screen.settings_menu",
        "screen.sheet",
        "screen.widgets",
        "solver.position",
        "solver.review",
        "solver.suggest",
    )
)


def make_room() -> bool:
    """True if the heap was short. Overlays in use live on until their user is done."""
    if not hasattr(gc, "mem_free") or gc.mem_free() >= _ENOUGH_FREE:
        return False
    for name in _OVERLAYS:
        if sys.modules.pop("wordchip." + name, None):
            package, module = name.split(".")
            delattr(sys.modules["wordchip." + package], module)
    gc.collect()
    return True
