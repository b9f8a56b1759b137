"""Renames the members of the firmware's classes to names that take less heap, or none.

A member that any code reaches from outside its object gets a name of its own, so a wrong guess at
an object's kind still raises AttributeError. Private members that are only reached through `self`
share names, unless they can meet on one object.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from wordchip_tools.device.code import foreign
from wordchip_tools.device.code.program import member_named_by
from wordchip_tools.device.code.scopes import bindings
from wordchip_tools.device.code.spare_names import spare_names
from wordchip_tools.device.code.syntax import (
    bound_by,
    is_global,
    is_ours,
    is_special,
    name_of,
    outside_functions,
    plain,
    rename,
    walk,
)


def rename_members(statements: list[ast.stmt], kept: frozenset[str]) -> dict[str, str]:
    """Returns the new names, by the old."""
    nodes = walk(*statements)
    classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
    uses = Counter(filter(None, map(_member, nodes)))
    # A name that is a keyword or a string as well is in the heap whatever the member is called.
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    renamable = set(_defined(nodes)) - set(_fixed(nodes)) - foreign.MEMBERS - kept - texts

    # In the body of a class, a member would hide a built-in of the same name.
    in_bodies = {name_of(node) for each in classes.values() for node in outside_functions(each)}
    taken = foreign.MEMBERS | kept | (set(uses) - renamable)
    taken |= {plain(name) for name in in_bodies if name.startswith("builtins:")}
    spare = (name for name in spare_names() if name not in taken)

    rivals = _rivals(classes, nodes)
    shared: list[str] = []
    new: dict[str, str] = {}
    for name, _ in uses.most_common():
        if name in renamable and name in rivals:
            in_use = {new.get(rival) for rival in rivals[name]}
            if in_use.issuperset(shared):
                shared.append(next(spare))
            new[name] = next(each for each in shared if each not in in_use)
        elif name in renamable:
            new[name] = next(spare)

    def new_name(name: str) -> str:
        return "." + new.get(name[1:], name[1:]) if name.startswith(".") else name

    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = new.get(node.attr, node.attr)
        rename(node, new_name)
    return new


def _member(node: ast.AST) -> str | None:
    name = name_of(node) or bound_by(node) or ""
    return name[1:] if name.startswith(".") else member_named_by(node)


def _defined(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif (name := bound_by(node) or "").startswith("."):
            yield name[1:]


def _fixed(nodes: list[ast.AST]) -> Iterator[str]:
    """Special names, those that `getattr` and its kin spell, and those of foreign things."""
    for node in nodes:
        name = _member(node)
        owner = name_of(node.value) if isinstance(node, ast.Attribute) else ""
        is_foreign = is_global(owner) and not is_ours(owner)
        if name and (is_special(name) or is_foreign or isinstance(node, ast.Call)):
            yield name


def _rivals(classes: dict[str, ast.ClassDef], nodes: list[ast.AST]) -> dict[str, set[str]]:
    """For each private member that may share a name, those that can be on the same object."""
    through_self = {name: set(_accesses_through_self(each)) for name, each in classes.items()}
    inside = set().union(*through_self.values())
    from_outside = {n.attr for n in nodes if isinstance(n, ast.Attribute) and n not in inside}
    rivals: dict[str, set[str]] = defaultdict(set)
    for name in classes:
        lineage = list(_lineage(name, classes))
        if any(is_ours(base) and base not in classes for base in lineage) or "" in lineage:
            return {}  # a base that is computed could bring any two classes together
        ours = [base for base in lineage if base in classes]
        together = {node.attr for base in ours for node in through_self[base]}
        together |= {plain(member) for base in ours for member in bindings(classes[base].body)}
        for member in together - from_outside:
            if member.startswith("_"):
                rivals[member] |= together
    return rivals


def _lineage(name: str, classes: dict[str, ast.ClassDef]) -> Iterator[str]:
    yield name
    for base in classes[name].bases if name in classes else ():
        owner = name_of(base.value) if isinstance(base, ast.Attribute) else ""
        is_foreign = is_global(owner) and not is_ours(owner)
        yield from _lineage(owner if is_foreign else name_of(base), classes)


def is_exception(name: str, classes: dict[str, ast.ClassDef]) -> bool:
    bases = _lineage(name, classes)
    return any(b.startswith("builtins:") and b.endswith(("Error", "Exception")) for b in bases)


def _accesses_through_self(owner: ast.ClassDef) -> Iterator[ast.Attribute]:
    for method in owner.body:
        if not isinstance(method, ast.FunctionDef) or not method.args.args:
            continue
        nodes = walk(method)
        self = method.args.args[0].arg
        is_ordinary = set(map(name_of, method.decorator_list)) <= {"builtins:property"}
        if is_ordinary and sum(bound_by(node) == self for node in nodes) == 1:
            for node in nodes:
                if isinstance(node, ast.Attribute) and name_of(node.value) == self:
                    yield node
