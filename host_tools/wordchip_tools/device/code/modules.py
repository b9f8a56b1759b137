"""Reads the firmware's modules, each after those that it imports, and checks the rules."""

import ast
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordchip_tools.device.code.constants import fold_constants
from wordchip_tools.device.code.lowering import lower
from wordchip_tools.device.code.rules import Breach, breaches_as_written, breaches_once_qualified
from wordchip_tools.device.code.scopes import bindings, declared_global, qualify
from wordchip_tools.device.code.syntax import PACKAGE, BuildError, is_ours, module_of, name_of, walk


@dataclass
class Module:
    name: str
    path: Path
    imports: list[str] = field(default_factory=list)  # the wordchip modules
    globals: dict[str, str] = field(default_factory=dict)  # qualified, by the source's spelling
    body: list[ast.stmt] = field(default_factory=list)  # without its top-level imports

    def error(self, node: ast.stmt | ast.expr, rule: str) -> BuildError:
        return BuildError(self.path, node.lineno, rule)


class Modules:
    """The modules of the package in `folder` that have been asked for so far."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.read: dict[str, Module] = {}  # each after those that it imports
        self.constants: dict[str, Any] = {}
        self.variables: set[str] = set()  # the globals that a function rebinds
        self._reading: set[str] = set()

    def path_of(self, name: str) -> Path | None:
        path = self.folder.joinpath(*name.split(".")[1:])
        options = (path / "__init__.py", path.with_suffix(".py"))
        return next(filter(Path.is_file, options), None)

    def is_native(self, name: str) -> bool:
        """Viper gives a meaning to annotations and names, so no pass may touch such a module."""
        path = self.path_of(name)
        return path is not None and b"\n@micropython.viper" in path.read_bytes()

    def __getitem__(self, name: str) -> Module:
        if name not in self.read:
            self._reading.add(name)
            self.read[name] = self._read(name)
        return self.read[name]

    def imported_by(self, name: str) -> set[str]:
        """That module, and all that importing it imports."""
        found, waiting = set(), [name]
        while waiting:
            if (each := waiting.pop()) not in found:
                found.add(each)
                waiting += self[each].imports
        return found

    def _read(self, name: str) -> Module:
        path = self.path_of(name)
        assert path, name
        module = Module(name, path)
        try:
            tree = lower(ast.parse(path.read_bytes()))
        except SyntaxError as error:
            raise BuildError(path, error.lineno or 1, f"{error.msg}.") from error
        if path.name == "__init__.py" and tree.body:
            raise module.error(tree.body[0], "The `__init__.py` of an inner package holds no code.")
        if (outer := name.rpartition(".")[0]) != PACKAGE and self.path_of(outer):
            self[outer]  # for the check above
        _obey(module, breaches_as_written(tree))

        imports = [each for each in tree.body if isinstance(each, ast.Import | ast.ImportFrom)]
        body = [each for each in tree.body if each not in imports]
        rebound = declared_global(walk(tree))
        own = Counter([*bindings(body), *rebound, *rebound])
        module.globals = {each: f"{name}:{each}" for each in own}
        self.variables |= {module.globals[each] for each in rebound}
        for statement in imports:
            self._add_import(module, statement)

        qualify(body, module.globals)
        body = list(map(_ModuleAttributes(self, module).visit, body))
        _obey(module, breaches_once_qualified(name, body))
        bound_once = {module.globals[each] for each, count in own.items() if count == 1}
        module.body = fold_constants(path, body, bound_once, self.constants)
        return module

    def _add_import(self, module: Module, statement: ast.Import | ast.ImportFrom) -> None:
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                imported = f"{alias.name}:"
            elif self._is_module(inner := f"{statement.module}.{alias.name}"):
                imported = self._depend(module, statement, inner) + ":"
            elif is_ours(str(statement.module)):
                source = self._depend(module, statement, str(statement.module))
                imported = self.export(source, alias.name, module.path, statement.lineno)
            else:
                imported = f"{statement.module}:{alias.name}"
            local = alias.asname or alias.name
            if module.globals.setdefault(local, imported) != imported:
                raise module.error(statement, f"`{local}` is imported, so it cannot be rebound.")

    def _is_module(self, name: str) -> bool:
        # Compared by name too, since some filesystems would take `Round` for round.py.
        path = self.path_of(name) if is_ours(name) else None
        return path is not None and name.rpartition(".")[2].islower()

    def _depend(self, module: Module, statement: ast.stmt, name: str) -> str:
        if not self.path_of(name):
            raise module.error(statement, f"There is no module {name}.")
        if self.is_native(name):
            raise module.error(statement, f"{name} has viper code, so only an entry can load it.")
        if name in self._reading and name not in self.read:
            raise module.error(statement, f"Imports cannot form a cycle, as this of {name} does.")
        module.imports.append(self[name].name)
        return name

    def export(self, module: str, name: str, path: Path, line: int) -> str:
        """The qualified name of a module's global, which that line of another file uses."""
        if not self.path_of(module) or name not in self[module].globals:
            raise BuildError(path, line, f"There is no `{name}` in {module}.")
        qualified = self[module].globals[name]
        if qualified in self.variables:
            rule = f"A function rebinds `{name}`, so only its own module may use it."
            raise BuildError(path, line, rule)
        return qualified


def _obey(module: Module, breaches: Iterable[Breach]) -> None:
    for node, rule in breaches:
        raise module.error(node, rule)


class _ModuleAttributes(ast.NodeTransformer):
    """Turns `style.INK` into the global itself, since the module `style` will not exist."""

    def __init__(self, modules: Modules, module: Module) -> None:
        self._modules = modules
        self._module = module

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = name_of(node.value)
        if not (_is_our_module(owner) and isinstance(node.ctx, ast.Load)):
            return self.generic_visit(node)
        name = self._modules.export(module_of(owner), node.attr, self._module.path, node.lineno)
        return self.visit_Name(ast.copy_location(ast.Name(name, ast.Load()), node))

    def visit_Name(self, node: ast.Name) -> ast.Name:
        if _is_our_module(node.id):
            rule = f"Code may only read names from {module_of(node.id)}, not use the module itself."
            raise self._module.error(node, rule)
        return node


def _is_our_module(name: str) -> bool:
    return is_ours(name) and name.endswith(":")
