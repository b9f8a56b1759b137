"""Rewrites the firmware's source, just before it is compiled, so that it takes less heap.

MicroPython keeps every name for good, and every import as an entry in its module. So constants
are put in place of their names, messages' keys become numbers, unused functions and imports are
dropped, and parameters and all that is private share a few short names. The source can then name
things for its readers at no cost. Public functions keep their names, since tracebacks show them.

A branch that starts by importing a module that the board does not get is for other boards, and
is dropped too. So is one for another kind of input.
"""

import ast
import importlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count, takewhile
from types import ModuleType

_PRIVATE = re.compile(r"_[a-zA-Z]\w*")
_MOST_PARAMETERS = 7  # in a function and those inside it; a module's own names come after theirs
_INPUT_TEST = re.compile(r"[\w.]+\.input_kind == '(\w+)'")


def shrink(
    sources: Mapping[str, str], kept: Collection[str], numbers: Mapping[str, int]
) -> dict[str, ast.Module]:
    """Code by module name. Other code uses the names in `kept`. `numbers` replace strings."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for module, tree in trees.items():
        _Simplifier(vars(importlib.import_module(module)), kept, sources.keys()).visit(tree)
    while _drop_unused_functions(trees.values(), kept):
        pass
    short_members = _share_member_names(trees)
    _number_private_globals(trees)
    for module, tree in trees.items():
        names = vars(importlib.import_module(module))
        _drop_unused_imports(tree, names.get("__all__", ()))
        for function in _outermost_functions(tree):
            _number_parameters(function, keywords | {*kept, *names, "self"})
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                node.attr = short_members.get(node.attr, node.attr)
            elif isinstance(node, ast.FunctionDef):
                node.name = short_members.get(node.name, node.name)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = numbers.get(node.value, node.value)
    return trees


def source_of(tree: ast.Module) -> str:
    """Python would write `a, b = (c, d)`, for which MicroPython builds a tuple each time."""

    def bare(node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Tuple) and len(node.elts) > 1:
            return ast.Name(", ".join(map(ast.unparse, node.elts)))
        return node

    for node in ast.walk(ast.fix_missing_locations(tree)):
        if isinstance(node, ast.Assign):
            node.targets, node.value = list(map(bare, node.targets)), bare(node.value)
    return ast.unparse(tree)


def _constant(name: str, value: object) -> ast.Constant | None:
    is_plain = isinstance(value, int | str | bytes)
    return ast.Constant(value) if name.isupper() and is_plain else None  # type: ignore[arg-type]


class _Simplifier(ast.NodeTransformer):
    """Puts constants in place, and removes all that only the type checker reads."""

    def __init__(
        self, names: Mapping[str, object], kept: Collection[str], modules: Collection[str]
    ) -> None:
        self._names = names
        self._modules = modules
        self._kept = kept

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_read = isinstance(node.ctx, ast.Load)
        return (is_read and _constant(node.id, self._names.get(node.id))) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._names.get(ast.unparse(node.value))
        is_ours = isinstance(owner, ModuleType) and owner.__name__.startswith("wordchip.")
        constant = is_ours and _constant(node.attr, getattr(owner, node.attr))
        return constant or self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        targets = [each for target in node.targets for each in ast.walk(target)]
        names = [each.id for each in targets if isinstance(each, ast.Name)]
        is_global = not node.col_offset
        unused = all(_constant(n, self._names.get(n)) and n not in self._kept for n in names)
        unused = unused or names == ["__all__"]
        return ast.Pass() if is_global and unused else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(ast.copy_location(plain, node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if ast.unparse(node.test) == "False":
            return ast.Pass()
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return (node.body if node.test.value else node.orelse) or ast.Pass()
        imports = takewhile(lambda each: isinstance(each, ast.Import | ast.ImportFrom), node.body)
        is_for_others = any(self._is_absent(getattr(each, "module", "")) for each in imports)
        return (node.orelse or ast.Pass()) if is_for_others else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """Each kind of input has a module of its name in `hardware`."""
        if test := _INPUT_TEST.fullmatch(ast.unparse(node)):
            return ast.Constant(not self._is_absent(f"wordchip.hardware.{test[1]}"))
        return self.generic_visit(node)

    def _is_absent(self, module: str) -> bool:
        is_here = any(name == module or name.startswith(module + ".") for name in self._modules)
        return module.startswith("wordchip.") and not is_here

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """As MicroPython does, since it cannot read every f-string that Python may write."""
        template, values = "", []
        for piece in node.values:
            if isinstance(piece, ast.FormattedValue):
                conversion = f"!{chr(piece.conversion)}" if piece.conversion > 0 else ""
                form = (
                    piece.format_spec.values if isinstance(piece.format_spec, ast.JoinedStr) else []
                )
                template += (
                    "{" + conversion + "".join(f":{ast.literal_eval(f)}" for f in form) + "}"
                )
                values.append(self.visit(piece.value))
            else:
                template += ast.literal_eval(piece).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])


def _drop_unused_functions(trees: Collection[ast.Module], kept: Collection[str]) -> bool:
    """Those that nothing names, such as the ones for another board. True if there were any."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    used = {*kept, *(getattr(node, "attr", None) or getattr(node, "id", None) for node in nodes)}
    found = False
    for owner in nodes:
        if isinstance(owner, ast.Module | ast.ClassDef):
            for at, each in enumerate(owner.body):
                is_function = isinstance(each, ast.FunctionDef) and not each.name.endswith("__")
                if is_function and (each.name not in used or _is_abstract(each)):  # type: ignore[attr-defined]
                    owner.body[at], found = ast.Pass(), True
    return found


def _is_abstract(function: ast.stmt) -> bool:
    return ast.unparse(function).endswith("\n    raise NotImplementedError")


def _drop_unused_imports(tree: ast.Module, exported: Collection[str]) -> None:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | set(exported)
    used.discard("const")  # which the compiler knows by itself
    imports = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
    for statement in imports:
        statement.names = [
            alias for alias in statement.names if (alias.asname or alias.name) in used
        ]
        if not statement.names:
            tree.body.remove(statement)


def _share_member_names(trees: Mapping[str, ast.Module]) -> dict[str, str]:
    """Two private members may take one name unless they meet in a class's module or its bases'."""
    fields = {}
    kept: set[str] = set()
    for module, tree in trees.items():
        stored = [n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Store)]
        on_instances = {node.attr for node in stored if isinstance(node, ast.Attribute)}
        kept |= {node.id for node in stored if isinstance(node, ast.Name)}  # on a class
        methods = {each.name for each in _outermost_functions(tree) if each not in tree.body}
        fields[module] = set(filter(_PRIVATE.fullmatch, on_instances | methods))
    meets: dict[str, set[str]] = {}
    for module in trees:
        values = vars(importlib.import_module(module)).values()
        classes = [each for each in values if isinstance(each, type) and each.__module__ == module]
        related = {module} | {base.__module__ for each in classes for base in each.__mro__}
        together = {name for other in related for name in fields.get(other, ())} - kept
        for name in together:
            meets.setdefault(name, set()).update(together)
    short: dict[str, str] = {}
    for name in sorted(meets):
        taken = {short.get(other) for other in meets[name]}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return short


def _number_private_globals(trees: Mapping[str, ast.Module]) -> None:
    """The numbers run on through a folder, since its modules may be joined."""
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(_MOST_PARAMETERS))
    for module, tree in trees.items():
        definitions = [e for e in tree.body if isinstance(e, ast.FunctionDef | ast.ClassDef)]
        targets = [t for each in tree.body if isinstance(each, ast.Assign) for t in each.targets]
        names = [each.name for each in definitions] + list(map(ast.unparse, targets))
        in_folder = numbers[module.rpartition(".")[0]]
        short = {name: f"_{next(in_folder)}" for name in names if _PRIVATE.fullmatch(name)}
        for definition in definitions:
            definition.name = short.get(definition.name, definition.name)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                node.id = short.get(node.id, node.id)


def _outermost_functions(tree: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _outermost_functions(statement)


def _number_parameters(function: ast.FunctionDef, kept: Collection[str | None]) -> None:
    """Its own, and those of the functions inside it."""
    nodes = list(ast.walk(function))
    inner = {node.name for node in nodes[1:] if isinstance(node, ast.FunctionDef)}
    parameters = [node for node in nodes if isinstance(node, ast.arg)]
    free = dict.fromkeys(p.arg for p in parameters if p.arg not in kept and p.arg not in inner)
    short = {
        name: f"_{number}" for number, name in zip(range(_MOST_PARAMETERS), free, strict=False)
    }
    for node in nodes:
        if isinstance(node, ast.arg):
            node.arg = short.get(node.arg, node.arg)
        elif isinstance(node, ast.Name):
            node.id = short.get(node.id, node.id)
        elif isinstance(node, ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
