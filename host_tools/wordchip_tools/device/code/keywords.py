"""Finds the parameters that a call may name, which must therefore keep their names."""

import ast
from collections.abc import Iterator

from wordchip_tools.device.code.program import Program
from wordchip_tools.device.code.syntax import (
    DEFINITIONS,
    FUNCTIONS,
    is_global,
    name_of,
    parameters_of,
    plain,
    variables_in,
    walk,
)


def keyword_names(program: Program) -> frozenset[str]:
    """Call this while members still have the source's names."""
    nodes = walk(*program.statements())
    names = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    functions = [node for node in nodes if isinstance(node, FUNCTIONS)]
    # What a function takes as `**values` could clash with any new name for its other parameters.
    reached = [each for each in functions if each.args.kwarg]
    passed_on = {keyword for each in reached for keyword in _passing_on(each)}
    assigned = {
        node.attr if isinstance(node, ast.Attribute) else plain(node.id)
        for node in nodes
        if isinstance(node, ast.Attribute | ast.Name)
        and isinstance(node.ctx, ast.Store)
        and (isinstance(node, ast.Attribute) or is_global(node.id) or node.id.startswith("."))
    }
    classes = {plain(node.name) for node in nodes if isinstance(node, ast.ClassDef)}
    for module in program.modules.read.values():
        for call in walk(*module.body):
            if not isinstance(call, ast.Call):
                continue
            if all(each.arg or each in passed_on for each in call.keywords):
                continue
            callee = _callee(call)
            if not callee or callee in assigned:
                raise module.error(call, "A call with `**` must name a function, method or class.")
            called = ("__init__", "__new__") if callee in classes else (callee,)
            reached += [
                f for f in functions if isinstance(f, DEFINITIONS) and plain(f.name) in called
            ]
    names |= {each.arg for function in reached for each in parameters_of(function)}
    return frozenset(names | program.plan.kept_names)


def _passing_on(
    function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda,
) -> Iterator[ast.keyword]:
    """Each `**values` that hands on the function's own keywords, if it does no more with them."""
    assert function.args.kwarg
    name = function.args.kwarg.arg
    nodes = walk(function)
    passes = [n for n in nodes if isinstance(n, ast.keyword) and name_of(n.value) == name]
    if list(variables_in(function)).count(name) == len(passes) + 1 and not any(
        p.arg for p in passes
    ):
        yield from passes


def _callee(call: ast.Call) -> str:
    if isinstance(call.func, ast.Attribute):
        return call.func.attr
    return plain(name) if is_global(name := name_of(call.func)) else ""
