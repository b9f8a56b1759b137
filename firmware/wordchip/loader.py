"""Loads code by name, and is the only one to unload it.

Code is reached by an import at the top of a module, or else by an *entry*, which names something
in another module as "module:name". An entry is declared with `resident` if its code stays for
good, and with `on_demand` if its code may leave the heap when nothing is using it. The build finds
what to ship, and what to join into one module, by these declarations.
"""

import sys

from wordchip import const

if False:
    from collections.abc import Callable
    from typing import Any, Generic, TypeVar

    Value = TypeVar("Value")

    class Entry(str, Generic[Value]):
        """For the type checker, which learns from it what `load` gives."""


_MOST_SLOTS = const(256)  # in `sys.modules`, even if every module is loaded from source

_kept: list[str] = []  # the modules that stay
_early: set[str] = set()  # the on-demand modules of the start
_make_room: "Callable[[], None] | None" = None


def resident(entry: str) -> "Entry[Any]":
    return entry  # type: ignore[return-value]


def on_demand(entry: str) -> "Entry[Any]":
    return entry  # type: ignore[return-value]


def keep(entry: "Entry[Value]") -> "Value":
    """What a resident entry names."""
    before = set(sys.modules)
    value = _find(entry, None)
    _kept.extend([name for name in sys.modules if name not in before])
    return value


def load(entry: "Entry[Value]") -> "Value":
    """What an on-demand entry names. It goes on working if its module is unloaded."""
    if not _make_room:
        _early.add("wordchip." + entry.partition(":")[0])
    return _find(entry, _make_room)


def unload() -> bool:
    """Forget all on-demand code. True if there was any.

    What an open page or a running command uses stays in the heap through it, and the collector
    frees the rest. Call this between actions, or one action might load the same module twice.
    """
    found = False
    while module := _any_unkept():
        package, _, name = module.rpartition(".")
        if hasattr(sys.modules.get(package), name):
            delattr(sys.modules[package], name)
        del sys.modules[module]
        found = True
    return found


def before_each_load(make_room: "Callable[[], None] | None") -> None:
    """Give this when the game's resident code is loaded, and None when the game stops.

    Until then an on-demand module may import resident ones, so only it is unloaded itself.
    """
    global _make_room
    _make_room = make_room
    _kept[:] = [name for name in sys.modules if name not in _early]
    _early.clear()


def _find(entry: "Entry[Value]", make_room: "Callable[[], None] | None") -> "Value":
    module, _, name = entry.partition(":")
    module = "wordchip." + module
    if module not in sys.modules:
        if make_room:
            make_room()
        try:
            __import__(module)
        except MemoryError:
            _overwrite_free_slots(sys.modules)
            raise
    value: Value = getattr(sys.modules[module], name)
    return value


def _overwrite_free_slots(table: "dict[Any, Any]") -> None:
    """A failed import leaves its module in the slot that it had, with all that it imported.

    The collector would keep those for good. A number takes the slot of that index, if it is free.
    """
    for slot in range(_MOST_SLOTS):
        table[slot] = None
        del table[slot]


def _any_unkept() -> str:
    """One at a time, since a heap that is short has no room for a list of them."""
    for name in sys.modules:
        if name not in _kept and name.startswith("wordchip."):
            return name
    return ""
