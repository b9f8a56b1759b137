"""What runs in the game's page: the firmware's core, the page's front end, and their messages.

The first download has what the classic game needs in English. The other games, and each other
language, are files of their own.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wordchip.games.table import GAMES
from wordchip.messages.catalogue import ENGLISH, FOLDER, SUFFIX
from wordchip_tools.device.code.files import compile_module
from wordchip_tools.messages.compiler import compile_catalogue
from wordchip_tools.messages.languages import shipped_languages
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.resources import FIRMWARE_PACKAGE, WEB
from wordchip_tools.site.runtime import join_files

PYTHON = "game/python.bin"
OTHER_GAMES = "game/other_games.bin"

_ROOTS = {"wordchip": FIRMWARE_PACKAGE.parent, "wordchip_page": WEB / "python"}
_FIRST_MODULE = "wordchip_page.bridge"
_NO_LINE_NUMBERS = "-O3"


def language_path(code: str) -> str:
    return f"game/languages/{code}.bin"


@cache
def python_code() -> dict[str, bytes]:
    """Each download, by its path in the site."""
    other_games = {_module_of(rules) for _, rules, _ in GAMES[1:]}
    every, first = _modules_reached(set()), _modules_reached(other_games)
    # As source, or it would look for a board's archive of the other modules.
    package = {"wordchip/__init__.py": (FIRMWARE_PACKAGE / "__init__.py").read_bytes()}
    catalogues = dict(_catalogues(every))
    downloads = {
        PYTHON: package | _compiled(first) | catalogues.pop(ENGLISH),
        OTHER_GAMES: _compiled(every - first),
    } | {language_path(code): files for code, files in catalogues.items()}
    return {path: join_files(files) for path, files in downloads.items()}


def _modules_reached(passed_over: set[str]) -> set[str]:
    reached, waiting = set(), {_FIRST_MODULE}
    while waiting:
        module = waiting.pop()
        reached.add(module)
        named = {name for name in _named_by(module) if name.partition(".")[0] in _ROOTS}
        waiting |= {name for name in named if _source(name).exists()}
        waiting -= reached | passed_over | {"wordchip"}
    return reached


@cache
def _named_by(module: str) -> set[str]:
    """Its package, what it imports when it runs, and its entries. Not all of these are modules."""
    tree = ast.parse(_source(module).read_bytes())
    names = {module.rpartition(".")[0]}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}", *(f"{node.module}.{each.name}" for each in node.names)}
    for call in ast.walk(tree):
        match call:
            case ast.Call(ast.Name("on_demand"), [ast.Constant(str(entry))]):
                names.add(_module_of(entry))
    return names


def _module_of(entry: str) -> str:
    return "wordchip." + entry.partition(":")[0]


def _source(module: str) -> Path:
    path = _ROOTS[module.partition(".")[0]].joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def _compiled(modules: set[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for module in sorted(modules):
        name = _source(module).relative_to(_ROOTS[module.partition(".")[0]]).as_posix()
        files |= compile_module(_source(module), name, _NO_LINE_NUMBERS)
    return files


def _catalogues(modules: set[str]) -> Iterator[tuple[str, dict[str, bytes]]]:
    """With the messages whose key stands in the code: whole, or as a start such as "result."."""
    sources = [*map(_source, modules), *WEB.glob("game/**/*.js"), WEB / "game" / "index.html"]
    text = "".join(path.read_text("utf-8") for path in sources)
    keys = set(re.findall(r'"([a-z]+\.[a-z-]*)"', text))

    def is_wanted(key: str) -> bool:
        return key in keys or key[: key.find(".") + 1] in keys

    for code, path in shipped_languages().items():
        catalogue = compile_catalogue(read_translation(path, like=english()), wanted=is_wanted)
        yield code, {f"{FOLDER}/{code}{SUFFIX}": catalogue}
