"""Which modules a board gets: those for the parts that it has, and none for any other."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any

from wordchip_tools.resources import FIRMWARE_PACKAGE

Hardware = Mapping[str, Mapping[str, Any]]

_START = "wordchip.start"


def _has(table: str) -> Callable[[Hardware], bool]:
    return lambda hardware: table in hardware


def _panel_differs(key: str, usual: str) -> Callable[[Hardware], bool]:
    return lambda hardware: hardware.get("panel", {}).get(key, usual) != usual


# The modules that are imported only for some hardware. Whatever only they lead to goes with them.
_IS_NEEDED = {
    "wordchip.hardware.device": _has("panel"),
    "wordchip.screen.handheld": _has("panel"),
    "wordchip.hardware.ili9341": _panel_differs("controller", "st7789"),
    "wordchip.hardware.other_driver": _panel_differs("driver", "builtin"),
    "wordchip.hardware.buttons": _has("buttons"),
    "wordchip.screen.controls.buttons": _has("buttons"),
    "wordchip.hardware.keyboard": _has("keyboard"),
    "wordchip.screen.controls.keys": _has("keyboard"),
    "wordchip.hardware.touch": _has("touch"),
    "wordchip.screen.controls.touch": _has("touch"),
    "wordchip.screen.controls.screen_menu": _has("touch"),
    "wordchip.hardware.power_switch": _has("power"),
    "wordchip.hardware.clock_chip": _has("clock"),
}
# Those that a board loads at its start, if it has them.
PART_MODULES = tuple(name for name in _IS_NEEDED if ".pages." not in name)


def modules_for(hardware: Hardware) -> tuple[str, ...]:
    """The modules that such a board runs, by their paths in the package."""
    absent = [name for name, is_needed in _IS_NEEDED.items() if not is_needed(hardware)]
    for_others = _reached(avoiding=()) - _reached(avoiding=absent)
    return tuple(path for name, path in _paths().items() if name not in for_others)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def _paths() -> dict[str, str]:
    files = sorted(FIRMWARE_PACKAGE.rglob("*.py"))
    paths = [file.relative_to(FIRMWARE_PACKAGE).as_posix() for file in files]
    return {module_name(f"wordchip/{path}"): path for path in paths}


def _reached(avoiding: Collection[str]) -> set[str]:
    reached: set[str] = set()
    waiting = [_START]
    while waiting:
        name = waiting.pop()
        if name in _paths() and name not in reached and name not in avoiding:
            reached.add(name)
            waiting += [name.rpartition(".")[0], *_imports_of(name)]
    return reached


@cache
def _imports_of(module: str) -> list[str]:
    return list(_imports_in(ast.parse((FIRMWARE_PACKAGE / _paths()[module]).read_bytes())))


def _imports_in(node: ast.AST) -> Iterator[str]:
    """All but those that only the type checker reads."""
    if isinstance(node, ast.ImportFrom):
        yield from (str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names))
    elif not (isinstance(node, ast.If) and isinstance(node.test, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from _imports_in(child)
