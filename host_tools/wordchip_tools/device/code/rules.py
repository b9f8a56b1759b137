"""What a module may not do, because a pass would then change its meaning."""

import ast
from collections.abc import Iterator

from wordchip_tools.device.code.foreign import MODULES
from wordchip_tools.device.code.syntax import (
    DEFINITIONS,
    LOADER,
    PACKAGE,
    module_of,
    name_of,
    outside_functions,
    plain,
    root_of,
    walk,
)

Breach = tuple[ast.stmt | ast.expr, str]

BY_NAME = {f"builtins:{name}" for name in ("getattr", "hasattr", "setattr", "delattr")}
ENTRY_CALLS = {f"{LOADER}:resident", f"{LOADER}:on_demand"}

_READS_NAMES = {
    *("dir", "eval", "exec", "execfile", "compile", "globals", "locals", "vars"),
    *("__name__", "__qualname__", "__module__", "__file__", "__dict__", "__globals__", "__slots__"),
    *("__getattr__", "__setattr__", "__delattr__", "__set_name__"),
}
_RENAMED = "since the build changes names."


def breaches_as_written(tree: ast.Module) -> Iterator[Breach]:
    for statement in tree.body:
        for node in walk(statement):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from _import_breaches(node, is_at_top=node is statement)
            elif isinstance(node, ast.Match):
                yield node, "MicroPython has no `match` statement."
            elif isinstance(node, ast.ClassDef):
                if node is not statement:
                    yield node, "A class must be defined at the top level of its module."
                for each in node.body:
                    if not isinstance(each, (*DEFINITIONS, ast.Assign)):
                        yield each, "The body of a class may only define methods and assign names."


def _import_breaches(node: ast.Import | ast.ImportFrom, is_at_top: bool) -> Iterator[Breach]:
    names = [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and (node.level or "*" in names):
        yield node, "An import must name its module in full, and each name that it takes."
    for module in names if isinstance(node, ast.Import) else [str(node.module)]:
        if module.partition(".")[0] != PACKAGE:
            if module not in MODULES:
                yield node, f"List the members of `{module}` in device/code/foreign.py to use it."
        elif not is_at_top:
            yield node, "Import wordchip's modules at the top level, or load them by an entry."
        elif isinstance(node, ast.Import):
            yield node, "Import wordchip's modules with `from ... import ...`."


def breaches_once_qualified(module: str, body: list[ast.stmt]) -> Iterator[Breach]:
    for statement in body:
        nodes = walk(statement)
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if isinstance(node, ast.Call) and module != LOADER:
                yield from _call_breaches(node)
            elif isinstance(node, ast.expr) and _is_sys_modules(node) and module != LOADER:
                yield node, "Only the loader may use `sys.modules`, since the build joins modules."
            elif isinstance(node, ast.Name) and node.id in BY_NAME | ENTRY_CALLS:
                if node not in called:
                    yield node, f"`{plain(node.id)}` may only be called, not passed on."
            elif isinstance(node, (ast.Name, ast.Attribute, *DEFINITIONS)) and (
                name := _name_reader(node)
            ):
                yield node, f"`{name}` cannot be used, {_RENAMED}"
        yield from _effects_on_others(module, statement)


def _is_sys_modules(node: ast.expr) -> bool:
    if isinstance(node, ast.Attribute):
        return (name_of(node.value), node.attr) == ("sys:", "modules")
    return name_of(node) == "sys:modules"


def _name_reader(node: ast.AST) -> str | None:
    """The built-in or special name, if this node names one that shows a program its own names."""
    if isinstance(node, ast.Attribute):
        name = "." + node.attr
    else:
        name = node.name if isinstance(node, DEFINITIONS) else name_of(node)
    is_pythons = name.startswith(("builtins:", ".__")) or plain(name).startswith("__")
    return plain(name) if is_pythons and plain(name) in _READS_NAMES else None


def _call_breaches(call: ast.Call) -> Iterator[Breach]:
    function = name_of(call.func)
    if function in BY_NAME and not is_text(call.args[1:2]):
        yield call, f"`{plain(function)}` needs the name as a string literal, {_RENAMED}"
    elif function in ENTRY_CALLS and not (is_text(call.args) and not call.keywords):
        yield call, f'`{plain(function)}` needs one string literal, "module:name".'
    elif function in (f"{LOADER}:load", f"{LOADER}:keep") and is_text(call.args):
        yield call, f"`{plain(function)}` needs an entry from `resident` or `on_demand`."
    elif function == "builtins:type" and len(call.args) > 1:
        yield call, f"`type` cannot make a class, {_RENAMED}"
    elif function == "builtins:__import__" and is_text(call.args[:1]):
        yield call, "Use an `import` statement or an entry, so that the build sees the module."


def is_text(arguments: list[ast.expr]) -> bool:
    """True of one string literal."""
    match arguments:
        case [ast.Constant(value=str())]:
            return True
    return False


def _effects_on_others(module: str, statement: ast.stmt) -> Iterator[Breach]:
    """Modules that do not import each other may run in another order once they are joined."""
    for node in outside_functions(statement):
        changed: ast.expr
        if isinstance(node, ast.Expr):
            changed = node.value
        elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            changed = node
        else:
            continue
        if module_of(root_of(changed)) != module:
            yield node, "Code at the top level may change only its own module's objects."
