"""What the passes share: the forms that names take in their syntax trees, and how a build stops.

Once `scopes` has run, each name says what it refers to:

    wordchip.rules.round:Round    a global, after the module that defines it
    os:  binascii:crc32           a module that is not ours, and a name in one
    builtins:len                  a built-in
    .width                        a member of the class whose body this is
    width                         a local variable
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordchip_tools.errors import ToolError

PACKAGE = "wordchip"
LOADER = "wordchip.loader"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class BuildError(ToolError):
    """The source does something whose meaning the build could not preserve."""

    def __init__(self, path: Path, line: int, rule: str) -> None:
        super().__init__(f"{path}, line {line}: {rule}")


@dataclass(frozen=True)
class Entry:
    """The value of a constant that stands for a call of `resident` or `on_demand`."""

    module: str
    name: str
    is_resident: bool
    path: Path
    line: int

    @property
    def text(self) -> str:
        return f"{self.module.removeprefix(PACKAGE + '.')}:{self.name}"


def is_global(name: str) -> bool:
    return ":" in name


def is_ours(name: str) -> bool:
    return name.startswith(PACKAGE + ".")


def is_special(name: str) -> bool:
    return name.startswith("__")


def module_of(name: str) -> str:
    return name.partition(":")[0]


def plain(name: str) -> str:
    """The name as the source spells it."""
    return name.rpartition(":")[2].lstrip(".") or name.rstrip(":")


def name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def root_of(node: ast.expr) -> str:
    """The variable that a chain such as `a.b[0].c()` starts with."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return name_of(node)


def bound_by(node: ast.AST) -> str | None:
    """The variable that this one node binds or deletes, if any."""
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, (*DEFINITIONS, ast.ExceptHandler)):
        return node.name
    if isinstance(node, ast.alias):
        return node.asname or node.name
    return node.arg if isinstance(node, ast.arg) else None


def rename(node: ast.AST, new_name: Callable[[str], str]) -> None:
    """Rename the variables that this one node names."""
    if isinstance(node, ast.Name):
        node.id = new_name(node.id)
    elif isinstance(node, (*DEFINITIONS, ast.ExceptHandler)) and node.name:
        node.name = new_name(node.name)
    elif isinstance(node, ast.alias):
        node.asname = new_name(node.asname or node.name)
    elif isinstance(node, ast.arg):
        node.arg = new_name(node.arg)
    elif isinstance(node, ast.Global | ast.Nonlocal):
        node.names = list(map(new_name, node.names))


@cache
def _branches(fields: tuple[str, ...]) -> list[str]:
    leaves = ("ctx", "op", "ops", "id", "attr", "name", "arg", "kind", "type_comment")
    return [field for field in fields if field not in leaves]


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes`, less operators and contexts, which halves the build's time."""
    found = []
    for branch in _branches(node._fields):
        value = getattr(node, branch, None)
        if isinstance(value, list):
            found += [each for each in value if isinstance(each, ast.AST)]
        elif isinstance(value, ast.AST):
            found.append(value)
    return found


def walk(*trees: ast.AST) -> list[ast.AST]:
    nodes = list(trees)
    for node in nodes:  # which grows meanwhile
        nodes += children(node)
    return nodes


def variables_in(tree: ast.AST) -> Iterator[str]:
    """Every use and binding of a variable."""
    for node in walk(tree):
        if name := name_of(node) or bound_by(node):
            yield name


def body_of(function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.AST]:
    return [function.body] if isinstance(function, ast.Lambda) else list(function.body)


def parameters_of(function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.arg]:
    return [node for node in children(function.args) if isinstance(node, ast.arg)]


def header_of(function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.expr]:
    """What is evaluated where the function is defined: its decorators and defaults."""
    decorators = [] if isinstance(function, ast.Lambda) else function.decorator_list
    return [*decorators, *function.args.defaults, *filter(None, function.args.kw_defaults)]


def outside_functions(tree: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but without the parameters and bodies of functions."""
    yield tree
    for child in header_of(tree) if isinstance(tree, FUNCTIONS) else children(tree):
        yield from outside_functions(child)
