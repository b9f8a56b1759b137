"""Loads code by name, and is the only one to unload it.

Code is reached by an import at the top of a module, or else by an *entry*, which names something
in another module as "module:name". An entry is declared with `resident` if its code stays for
good, and with `on_demand` if its code may leave the heap when nothing is using it. The build finds
what to ship, and what to join into one module, by these declarations.
"""

import sys

if False:
    from collections.abc import Callable
    from typing import Any, Generic, TypeVar

    Value = TypeVar("Value")

    class Entry(str, Generic[Value]):
        """For the type checker, which learns from it what `load` gives."""


_loaded: list[str] = []  # the modules that came on demand
_make_room: "Callable[[], None] | None" = None


def resident(entry: str) -> "Entry[Any]":
    return entry  # type: ignore[return-value]


def on_demand(entry: str) -> "Entry[Any]":
    return entry  # type: ignore[return-value]


def keep(entry: "Entry[Value]") -> "Value":
    """What a resident entry names."""
    module, _, name = entry.partition(":")
    module = "wordchip." + module
    if module not in sys.modules:
        __import__(module)
    value: Value = getattr(sys.modules[module], name)
    return value


def load(entry: "Entry[Value]") -> "Value":
    """What an on-demand entry names. It goes on working if its module is unloaded."""
    module = "wordchip." + entry[: entry.index(":")]
    if module in sys.modules:
        return keep(entry)
    if not _make_room:  # at the start, all else that it brings in is resident
        _loaded.append(module)
        return keep(entry)
    _make_room()
    before = list(sys.modules)
    try:
        return keep(entry)
    finally:
        for name in sys.modules:
            if name not in before and name.startswith("wordchip."):
                _loaded.append(name)


def unload() -> bool:
    """Forget all on-demand code. True if there was any.

    What an open page or a running command uses stays in the heap through it, and the collector
    frees the rest. Call this between actions, or one action might load the same module twice.
    """
    found = bool(_loaded)
    while _loaded:
        module = _loaded[-1]
        package, _, name = module.rpartition(".")
        if hasattr(sys.modules.get(package), name):
            delattr(sys.modules[package], name)
        sys.modules.pop(module, None)
        _loaded.pop()
    return found


def before_each_load(make_room: "Callable[[], None] | None") -> None:
    """From now on, all that `load` brings in can be unloaded. Give None when the game stops."""
    global _make_room
    _make_room = make_room
