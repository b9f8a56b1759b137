"""Joins each group of modules into one module, called a chunk, and links the chunks.

Each module costs about 260 bytes of heap, and each name that it imports costs an entry.
"""

import ast
import copy
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, product

from wordchip_tools.device.code.groups import group_modules
from wordchip_tools.device.code.program import Program, is_inert
from wordchip_tools.device.code.scopes import bindings
from wordchip_tools.device.code.spare_names import RESERVED
from wordchip_tools.device.code.syntax import (
    PACKAGE,
    Entry,
    header_of,
    is_global,
    is_ours,
    module_of,
    name_of,
    variables_in,
    walk,
)


@dataclass(eq=False)
class Chunk:
    name: str
    is_resident: bool
    modules: list[str] = field(default_factory=list)
    body: list[tuple[str, ast.stmt]] = field(default_factory=list)  # each with its source's module
    imports: dict[str, "Chunk | None"] = field(default_factory=dict)  # by global; None if foreign
    also_loads: list["Chunk"] = field(default_factory=list)  # from which it takes no name
    names: dict[str, str] = field(default_factory=dict)  # what it calls each global

    def loads(self) -> set["Chunk"]:
        """Itself, and all that importing it imports."""
        direct = {*filter(None, self.imports.values()), *self.also_loads}
        return {self}.union(*(chunk.loads() for chunk in direct))


class Layout:
    """The program as chunks, each after those that it imports."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.chunks: list[Chunk] = []
        self.chunk_of_module: dict[str, Chunk] = {}
        self.chunk_of_entry: dict[Entry, Chunk] = {}
        self._names = self._chunk_names()
        self._join()
        self._place_statements()
        for entry in program.entries:
            self._place_entry(entry)
        for chunk in self.chunks:
            self._link(chunk)

    def home_of(self, name: str) -> Chunk:
        return self.chunk_of_module[module_of(name)]

    def _chunk_names(self) -> Iterator[str]:
        for length in count(1):
            for letters in map("".join, product(string.ascii_lowercase, repeat=length)):
                name = f"{PACKAGE}.{letters}"
                if letters not in RESERVED and not self.program.modules.path_of(name):
                    yield name

    def _join(self) -> None:
        for group in group_modules(self.program):
            # A public module that is not in a folder can be the chunk, and so needs no stub.
            public = [
                n for n in group.modules if n in self.program.plan.public and n.count(".") == 1
            ]
            name = public[0] if public else next(self._names)
            self.chunks.append(Chunk(name, group.is_resident, group.modules))
            self.chunk_of_module |= dict.fromkeys(group.modules, self.chunks[-1])

    def _place_statements(self) -> None:
        """A resident module's function that only on-demand code calls is copied to its callers."""
        for chunk in self.chunks:
            for name in chunk.modules:
                chunk.body += [(name, each) for each in self.program.modules[name].body]
        resident = [chunk for chunk in self.chunks if chunk.is_resident]
        cold = self._movable([each for chunk in resident for _, each in chunk.body])
        others = [each for chunk in resident for _, each in chunk.body if each not in cold.values()]
        for name in _called(others, cold):
            del cold[name]
        for chunk in self.chunks:
            if chunk.is_resident:
                chunk.body = [each for each in chunk.body if each[1] not in cold.values()]
            else:
                wanted = _called([each for _, each in chunk.body], cold)
                chunk.body[:0] = [(module_of(name), copy.deepcopy(cold[name])) for name in wanted]

    def _movable(self, statements: list[ast.stmt]) -> dict[str, ast.stmt]:
        """The functions whose copies no code could tell apart: all only ever call them."""
        program = self.program
        nodes = walk(*program.statements())
        calls = {node.func for node in nodes if isinstance(node, ast.Call)}
        held = {name_of(node) for node in nodes if node not in calls}
        held |= {*program.entries.values(), *program.exports()}
        bound = bindings(statements)
        return {
            each.name: each
            for each in statements
            if isinstance(each, ast.FunctionDef)
            and each.name not in held
            and bound.count(each.name) == 1
            and all(isinstance(default, ast.Constant) for default in header_of(each))
            and program.modules.variables.isdisjoint([each.name, *variables_in(each)])
        }

    def _place_entry(self, entry: Entry) -> None:
        chunk = self.chunk_of_module[entry.module]
        if chunk.is_resident and not entry.is_resident:
            # The loader unloads the module of an on-demand entry, so this gives it one to unload.
            chunk = Chunk(next(self._names), is_resident=False, also_loads=[chunk])
            self.chunks.append(chunk)
        self.chunk_of_entry[entry] = chunk

    def _link(self, chunk: Chunk) -> None:
        program = self.program
        statements = [statement for _, statement in chunk.body]
        copied = set(bindings(statements))
        used = [name for statement in statements for name in variables_in(statement)]
        used += [program.entries[e] for e, each in self.chunk_of_entry.items() if each is chunk]
        for name in program.plan.public.get(chunk.name, ()):
            used.append(program.modules[chunk.name].globals[name])
        for name in filter(is_global, used):
            if not is_ours(name) and not name.startswith("builtins:"):
                chunk.imports[name] = None
            elif is_ours(name) and name not in copied and self.home_of(name) is not chunk:
                chunk.imports[name] = self.home_of(name)
        imported = {each for name in chunk.modules for each in program.modules.imported_by(name)}
        needed = {self.chunk_of_module[name] for name in imported}
        for other in reversed(self.chunks):
            if other not in needed or not other.body or other in chunk.loads():
                continue
            # What is resident must be loaded at the start, or the loader would unload it.
            if chunk.is_resident or not all(is_inert(each) for _, each in other.body):
                chunk.also_loads.append(other)


def _called(statements: Iterable[ast.stmt], functions: dict[str, ast.stmt]) -> list[str]:
    """Those of the functions that the statements call, directly or through each other."""
    found, waiting = [], list(statements)
    while waiting:
        for name in variables_in(waiting.pop()):
            if name in functions and name not in found:
                found.append(name)
                waiting.append(functions[name])
    return found
