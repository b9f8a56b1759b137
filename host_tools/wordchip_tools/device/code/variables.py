"""Renames a chunk's globals and parameters to names that it holds anyway, as those of members.

A variable and a member can have one name and never meet, so the variables' names then cost nothing.
"""

import ast
import keyword
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from wordchip_tools.device.code.chunks import Chunk
from wordchip_tools.device.code.scopes import bindings
from wordchip_tools.device.code.spare_names import RESERVED, spare_names
from wordchip_tools.device.code.syntax import (
    DEFINITIONS,
    FUNCTIONS,
    body_of,
    bound_by,
    is_global,
    is_ours,
    is_special,
    name_of,
    outside_functions,
    parameters_of,
    plain,
    rename,
    variables_in,
    walk,
)

_LONGEST_INTERNED = 10  # characters


def name_globals(chunk: Chunk, keywords: Collection[str], wanted: Mapping[str, str]) -> None:
    """Fills in `chunk.names`. The globals in `wanted` get the name beside them if it is free."""
    statements = [statement for _, statement in chunk.body]
    uses = Counter(filter(is_global, chain(*map(variables_in, statements), chunk.imports)))
    names = chunk.names = {name: plain(name) for name in uses if name.startswith("builtins:")}
    parameters = {n.arg for n in walk(*statements) if isinstance(n, ast.arg)}
    taken = {*names.values(), *(name for name in parameters if name in keywords)}
    # In the body of a class, a member would hide a global of the same name.
    hidden: dict[str, set[str]] = {}
    for each in statements:
        if isinstance(each, ast.ClassDef):
            members = set(map(plain, bindings(each.body)))
            for node in chain(*map(outside_functions, each.body)):
                if isinstance(node, ast.Name):
                    hidden[node.id] = hidden.get(node.id, set()) | members

    cheapest = _cheapest_names(statements)
    in_order = sorted(uses, key=lambda name: (name not in wanted, is_ours(name), -uses[name]))
    for name in in_order:
        if name not in names:
            own = [wanted[name]] if name in wanted else [] if is_ours(name) else [plain(name)]
            unfit = hidden.get(name, ())
            options = chain(own, cheapest, (n for n in spare_names() if n not in RESERVED))
            names[name] = next(n for n in options if n not in taken and n not in unfit)
            taken.add(names[name])


def rename_variables(chunk: Chunk, keywords: Collection[str]) -> None:
    """Leaves the chunk's statements with ordinary names."""
    statements = [statement for _, statement in chunk.body]
    cheapest = [name for name in _cheapest_names(statements) if name not in keywords]
    for statement in statements:
        outside = list(outside_functions(statement))
        for function in outside:
            if isinstance(function, FUNCTIONS):
                nodes = walk(*parameters_of(function), *body_of(function))
                new = _parameter_names(nodes, chunk.names, cheapest, keywords)
                _rename_all(nodes, chunk.names | new)
        _rename_all(outside, chunk.names)


def _parameter_names(
    nodes: list[ast.AST],
    globals_: Mapping[str, str],
    cheapest: list[str],
    keywords: Collection[str],
) -> dict[str, str]:
    """For a function and those inside it. Their names are stored, as those of parameters are."""
    used = (name_of(node) or bound_by(node) or "" for node in nodes)
    taken = {globals_[name] for name in used if is_global(name)}
    spare = (name for name in spare_names() if name not in cheapest and name not in keywords)
    free = (name for name in chain(cheapest, spare) if name not in taken)
    parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
    inner = [n.name for n in nodes if isinstance(n, DEFINITIONS) and not is_global(n.name)]
    new = {name: name for name in parameters if name in keywords}
    return {name: new.get(name) or next(free) for name in dict.fromkeys(parameters + inner)}


def _rename_all(nodes: list[ast.AST], new: Mapping[str, str]) -> None:
    def new_name(name: str) -> str:
        # A local's name is not stored. It only has to differ from every other kind.
        return new.get(name) or (plain(name) if name.startswith(".") else f"__local_{name}__")

    for node in nodes:
        rename(node, new_name)


def _cheapest_names(statements: list[ast.stmt]) -> list[str]:
    """The names that the chunk has for members and as strings, the most used first."""
    uses = Counter(name for statement in statements for name in _stored_names(statement))
    return [name for name, _ in uses.most_common() if is_ordinary_name(name)]


def is_ordinary_name(name: str) -> bool:
    is_name = name.isidentifier() and name.isascii() and not keyword.iskeyword(name)
    return is_name and not is_special(name) and name not in RESERVED


def _stored_names(statement: ast.stmt) -> Iterator[str]:
    for node in walk(statement):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, DEFINITIONS) and node.name.startswith("."):
            yield plain(node.name)
        elif text := interned_text(node):
            yield text


def interned_text(node: ast.AST) -> str | None:
    """The string, if this is a literal that MicroPython keeps as it keeps a name."""
    match node:
        case ast.Constant(str(text)) if len(text) <= _LONGEST_INTERNED:
            return text
    return None
