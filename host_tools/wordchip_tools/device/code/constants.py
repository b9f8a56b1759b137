"""Puts constants in place of their names, so that they take no entry in a module.

A constant is a global that is bound once, at the top level, to a value that can be worked out from
the source alone. Nothing is imported to find it, so this computer's values cannot leak in.
"""

import ast
import operator
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from wordchip_tools.device.code.rules import ENTRY_CALLS
from wordchip_tools.device.code.syntax import PACKAGE, BuildError, Entry, name_of, plain

_CONST = ("micropython:const", f"{PACKAGE}:const")
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.LShift: operator.lshift,
}


def fold_constants(
    path: Path, body: list[ast.stmt], bound_once: Collection[str], known: dict[str, Any]
) -> list[ast.stmt]:
    """A module's body with the `known` constants in place. Its own are added to them."""
    folder = _Folder(path, known)
    statements = []
    for statement in body:
        if isinstance(statement, ast.Assign):
            for each in _one_by_one(folder.visit(statement)):
                name = name_of(each.targets[0])
                if name in bound_once and isinstance(each.value, ast.Constant):
                    known[name] = each.value.value
                statements.append(each)
        else:
            statements.append(statement)  # type: ignore[arg-type]
    return list(map(folder.visit, statements))


def _one_by_one(assignment: ast.Assign) -> Iterator[ast.Assign]:
    """`A, B = 1, 2` and `A, B = range(2)` as an assignment to each name."""
    values: list[ast.expr] = []
    match assignment.value:
        case ast.Tuple(elts) if all(isinstance(each, ast.Constant) for each in elts):
            values = elts
        case ast.Call(ast.Name("builtins:range"), [ast.Constant(int(stop))]) if stop < 256:
            values = [ast.Constant(number) for number in range(stop)]
    match assignment.targets:
        case [ast.Tuple(names)] if len(names) == len(values) and all(map(name_of, names)):
            for name, value in zip(names, values, strict=True):
                yield ast.copy_location(ast.Assign([name], value), assignment)
        case _:
            yield assignment


class _Folder(ast.NodeTransformer):
    def __init__(self, path: Path, known: dict[str, Any]) -> None:
        self._path = path
        self._known = known

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load) and node.id in self._known:
            return ast.copy_location(ast.Constant(self._known[node.id]), node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if any(isinstance(each, ast.Is | ast.IsNot) for each in node.ops):
            for side in (node.left, *node.comparators):
                if isinstance(side, ast.Constant) and not isinstance(side.value, bool | None):
                    raise BuildError(self._path, node.lineno, "Compare a constant with `==`.")
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        match self.generic_visit(node):
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return ast.Constant(-number)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        match self.generic_visit(node):
            case ast.BinOp(ast.Constant(int(left)), operation, ast.Constant(int(right))):
                if type(operation) in _ARITHMETIC and right >= 0:
                    return ast.Constant(_ARITHMETIC[type(operation)](left, right))
                if isinstance(operation, ast.FloorDiv) and right:
                    return ast.Constant(left // right)
            case ast.BinOp(ast.Constant(str(start)), ast.Add(), ast.Constant(str(end))):
                return ast.Constant(start + end)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        match self.generic_visit(node):
            case ast.Call(ast.Name(function), [argument], []) if function in _CONST:
                return argument
            case ast.Call(ast.Name("builtins:ord"), [ast.Constant(str(text))]) if len(text) == 1:
                return ast.Constant(ord(text))
            case ast.Call(ast.Name(function), [ast.Constant(str(text))]) if function in ENTRY_CALLS:
                module, _, name = text.partition(":")
                is_resident = plain(function) == "resident"
                entry: Any = Entry(
                    f"{PACKAGE}.{module}", name, is_resident, self._path, node.lineno
                )
                return ast.Constant(entry)
        return node
