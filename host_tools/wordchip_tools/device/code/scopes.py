"""Makes each name in a module say what it refers to, by Python's rules of scope."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from wordchip_tools.device.code.syntax import (
    FUNCTIONS,
    body_of,
    bound_by,
    children,
    header_of,
    parameters_of,
    rename,
)

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def bindings(body: Iterable[ast.AST]) -> list[str]:
    """The variables that a scope binds, once for each place that does."""
    return [name for node in _own_nodes(body) if (name := bound_by(node))]


def declared_global(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def _own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """All but what belongs to an inner scope."""
    for node in nodes:
        yield node
        if isinstance(node, FUNCTIONS):
            yield from _own_nodes(header_of(node))
        elif isinstance(node, ast.comprehension):
            yield from _own_nodes([node.iter, *node.ifs])
        elif not isinstance(node, ast.ClassDef):
            yield from _own_nodes(children(node))


def qualify(body: Iterable[ast.stmt], globals_: Mapping[str, str]) -> None:
    """`globals_` gives the qualified name of each of the module's globals."""
    for statement in body:
        _Scope(globals_, set()).visit(statement)


class _Scope:
    def __init__(
        self, globals_: Mapping[str, str], locals_: set[str], members: set[str] | None = None
    ) -> None:
        self._globals = globals_
        self._locals = locals_  # with those of the enclosing functions
        self._members = members  # in the body of a class, those that are bound so far

    def visit(self, node: ast.AST) -> None:
        if isinstance(node, FUNCTIONS):
            self._visit_all(header_of(node))
            inside = [*parameters_of(node), *body_of(node)]
            locals_ = {*self._locals, *bindings(inside)} - declared_global(_own_nodes(inside))
            _Scope(self._globals, locals_)._visit_all(inside)
        elif isinstance(node, ast.ClassDef):
            self._visit_all([*node.decorator_list, *node.bases, *node.keywords])
            _Scope(self._globals, self._locals, set())._visit_all(node.body)
        elif isinstance(node, _COMPREHENSIONS):
            first = node.generators[0]
            self.visit(first.iter)  # only this is evaluated outside
            targets = bindings(each.target for each in node.generators)
            rest = [child for child in children(node) if child is not first]
            inner = _Scope(self._globals, {*self._locals, *targets})
            inner._visit_all([first.target, *first.ifs, *rest])
        elif isinstance(node, ast.Assign):
            self._visit_all([node.value, *node.targets])
        else:
            self._visit_all(children(node))
        if self._members is not None and (member := bound_by(node)):
            self._members.add(member)
        rename(node, self._qualified)

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _qualified(self, name: str) -> str:
        if self._members and name in self._members:
            return "." + name
        return name if name in self._locals else self._globals.get(name, f"builtins:{name}")
