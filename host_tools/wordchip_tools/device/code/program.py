"""Finds the code that a board can reach, and drops the rest.

A function, class or table stays if code that stays names it. A member of a class stays if code
that stays names a member so, on any object. A statement that could do more than bind a name stays
whenever its module is imported.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordchip_tools.device.code import foreign
from wordchip_tools.device.code.modules import Modules
from wordchip_tools.device.code.rules import BY_NAME
from wordchip_tools.device.code.scopes import bindings
from wordchip_tools.device.code.syntax import (
    Entry,
    is_global,
    is_special,
    name_of,
    outside_functions,
    plain,
    walk,
)

_PLAIN_DECORATORS = ("builtins:property", "builtins:staticmethod", "builtins:classmethod")
_INERT = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Assign),
    *(ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Set, ast.expr_context),
)

Exports = Mapping[str, tuple[str, ...]]  # names, by module


@dataclass(frozen=True)
class Plan:
    """What to build."""

    folder: Path  # of the package
    public: Exports  # what other programs import
    kept_names: frozenset[str] = frozenset()  # the members and parameters that they name
    absent_parts: frozenset[tuple[Path, str]] = frozenset()  # entries, with the file that has them
    exposed: Exports = field(default_factory=dict)  # as `public`, but not treated as resident

    def lacks(self, entry: Entry) -> bool:
        return (entry.path, entry.text) in self.absent_parts


def is_inert(statement: ast.stmt) -> bool:
    """True if running it only binds names."""
    for node in outside_functions(statement):
        decorators = map(name_of, getattr(node, "decorator_list", ()))
        if not isinstance(node, _INERT) or not set(decorators) <= set(_PLAIN_DECORATORS):
            return False
    return True


def member_named_by(node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(attr=name):
            return name
        case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]) if function in BY_NAME:
            return name
    return None


class Program:
    """The modules that a plan reaches, with only the statements and members that it needs."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.modules = Modules(plan.folder)
        self.entries: dict[Entry, str] = {}  # with the global that each loads
        self.native: dict[str, Path] = {}  # modules with viper code, which ship as they are written
        self._needed = {"." + name for name in foreign.MEMBERS | plan.kept_names}
        self._awaiting: dict[str, list[ast.stmt]] = defaultdict(list)  # the name that each binds
        self._unscanned: list[ast.stmt] = []
        self._live: set[ast.stmt] = set()
        self._offered: set[str] = set()
        for module in (*plan.public, *plan.exposed):
            self._import(module)
        for name in self.exports():
            self._need(name)
        while self._unscanned:
            self._scan(self._unscanned.pop())
        for each in self.modules.read.values():
            each.body = self._pruned(each.body)

    def statements(self) -> Iterator[ast.stmt]:
        for module in self.modules.read.values():
            yield from module.body

    def exports(self) -> Iterator[str]:
        """The globals that other programs import."""
        for module, names in (*self.plan.public.items(), *self.plan.exposed.items()):
            yield from (self.modules[module].globals[name] for name in names)

    def _import(self, module: str) -> None:
        for name in sorted(self.modules.imported_by(module) - self._offered):
            self._offered.add(name)
            self._drop_absent_rows(self.modules[name].body)
            self._offer(self.modules[name].body)

    def _drop_absent_rows(self, body: list[ast.stmt]) -> None:
        """From a table such as PARTS. Even unused, a row's short strings would stay in the heap."""
        for statement in body:
            if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Tuple):
                rows = statement.value.elts
                rows[:] = [row for row in rows if not self._is_absent_row(row)]

    def _is_absent_row(self, row: ast.expr) -> bool:
        values = [getattr(each, "value", None) for each in getattr(row, "args", ())]
        return any(isinstance(value, Entry) and self.plan.lacks(value) for value in values)

    def _offer(self, body: list[ast.stmt]) -> None:
        for statement in body:
            names = bindings([statement])
            is_used = any(name in self._needed or is_special(plain(name)) for name in names)
            if is_used or not is_inert(statement):
                self._keep(statement)
            else:
                for name in names:
                    self._awaiting[name].append(statement)

    def _keep(self, statement: ast.stmt) -> None:
        if statement not in self._live:
            self._live.add(statement)
            self._unscanned.append(statement)

    def _need(self, name: str) -> None:
        self._needed.add(name)
        for statement in self._awaiting.pop(name, ()):
            self._keep(statement)

    def _scan(self, statement: ast.stmt) -> None:
        parts: list[ast.AST] = [statement]
        if isinstance(statement, ast.ClassDef):
            parts = [*statement.decorator_list, *statement.bases, *statement.keywords]
            self._offer(statement.body)
        for node in walk(*parts):
            if member := member_named_by(node):
                self._need("." + member)
            elif is_global(name := name_of(node)) or name.startswith("."):
                self._need(name)
            elif isinstance(node, ast.Constant) and isinstance(node.value, Entry):
                self._enter(node.value)

    def _enter(self, entry: Entry) -> None:
        if (path := self.modules.path_of(entry.module)) and self.modules.is_native(entry.module):
            self.native[entry.module] = path
        elif not self.plan.lacks(entry):
            target = self.modules.export(entry.module, entry.name, entry.path, entry.line)
            self.entries[entry] = target
            self._import(entry.module)
            self._need(target)

    def _pruned(self, body: list[ast.stmt]) -> list[ast.stmt]:
        kept = [statement for statement in body if statement in self._live]
        for each in kept:
            if isinstance(each, ast.ClassDef):
                each.body = self._pruned(each.body) or [ast.copy_location(ast.Pass(), each)]
        return kept
