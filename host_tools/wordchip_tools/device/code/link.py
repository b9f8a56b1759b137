"""Joins the modules that are loaded together, one folder into one module.

Each module costs a board about 260 bytes of heap, three names, and time at every start. Modules
that are imported on demand stay apart from the others, so that they can be unloaded again.
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from graphlib import TopologicalSorter

_START = "wordchip.start"
_ROOT = "wordchip"
# Imported on demand. Each is joined, under the name beside it, with what it needs from its folder.
_GROUPS = {
    "wordchip.solver.review": "wordchip.solver",
    "wordchip.console.typist": "wordchip.console.typist",
}


def link(trees: Mapping[str, ast.Module], parts: Collection[str]) -> dict[str, ast.Module]:
    """Code by module name. A joined module's name stays importable, for other people's programs.

    Those of `parts` that the board has are always loaded too, wherever they are imported.
    """
    at_start = _imported(ast.walk(trees[_START]), trees) + [n for n in parts if n in trees]
    resident = _with_needs(at_start, trees)
    joined = {name: _package_of(name) for name in resident if _package_of(name) != _ROOT}
    for leader, group in _GROUPS.items():
        members = [name for name in _with_needs([leader], trees) if name not in resident]
        joined |= {name: group for name in members if _package_of(name) == _package_of(leader)}
    linked = dict(trees) | {package: ast.Module([], []) for package in joined.values()}
    for name, package in joined.items():
        own = [s for s in trees[name].body if not _is_import_within(package, s, joined)]
        linked[package].body += own
        if name != package:
            linked[name] = ast.parse(f"from {package} import *")
    for package in set(joined.values()):
        _require_distinct_names(package, linked[package])
    return {name: _Redirector(joined).visit(tree) for name, tree in linked.items()}


def _package_of(module: str) -> str:
    return module.rpartition(".")[0]


def _imported(nodes: Iterator[ast.AST], trees: Mapping[str, ast.Module]) -> list[str]:
    names = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in names if name in trees]


def _with_needs(names: list[str], trees: Mapping[str, ast.Module]) -> list[str]:
    """Those modules and what they import at their tops, each after all that it needs."""
    needs: dict[str, list[str]] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in needs:
            needs[name] = _imported(iter(trees[name].body), trees)
            waiting += needs[name]
    return list(TopologicalSorter(needs).static_order())


def _is_import_within(package: str, statement: ast.stmt, joined: Mapping[str, str]) -> bool:
    return isinstance(statement, ast.ImportFrom) and joined.get(statement.module or "") == package


def _require_distinct_names(package: str, tree: ast.Module) -> None:
    names: Counter[str] = Counter()
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names[statement.name] += 1
        elif isinstance(statement, ast.Assign):
            names.update(map(ast.unparse, statement.targets))
    imports = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
    sources = {
        (alias.asname or alias.name, each.module) for each in imports for alias in each.names
    }
    names.update(name for name, _ in sources)
    if twice := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"Two modules of {package} define {', '.join(twice)}. Rename one.")


class _Redirector(ast.NodeTransformer):
    """Takes from the folder's module what was imported from one of its parts."""

    def __init__(self, joined: Mapping[str, str]) -> None:
        self._joined = joined

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        assert node.module
        modules = [alias for alias in node.names if f"{node.module}.{alias.name}" in self._joined]
        outer, _, folder = node.module.rpartition(".")
        statements: list[ast.stmt] = [
            ast.ImportFrom(outer, [ast.alias(folder, alias.asname or alias.name)], 0)
            for alias in modules
        ]
        if others := [alias for alias in node.names if alias not in modules]:
            statements.append(ast.ImportFrom(self._joined.get(node.module, node.module), others, 0))
        return statements
