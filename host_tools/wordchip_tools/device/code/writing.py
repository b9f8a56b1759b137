"""Writes a chunk as Python, and notes where each of its lines came from."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.device.code.chunks import Chunk, Layout
from wordchip_tools.device.code.syntax import (
    DEFINITIONS,
    PACKAGE,
    Entry,
    children,
    module_of,
    plain,
    walk,
)
from wordchip_tools.device.code.variables import interned_text, is_ordinary_name

_ABSENT_PART = "absent:"  # loading it raises ImportError, as the missing module would
_ONE_BYTE_NAMES = 126  # bytecode refers to a module's first 128 names by one byte; two are taken
_MANY_GLOBALS = 24
_COMMON_BUILT_INS = {
    *("bool", "bytearray", "bytes", "enumerate", "int", "isinstance", "len", "list", "max"),
    *("memoryview", "min", "ord", "range", "sorted", "str", "sum", "zip"),
}


@dataclass(frozen=True)
class Place:
    path: Path
    function: str
    line: int


@dataclass(frozen=True)
class Written:
    text: str
    places: dict[int, Place]  # by line of the text


def note_places(layout: Layout) -> dict[ast.AST, Place]:
    """Where each statement is in the source. Call this before anything is renamed."""
    places: dict[ast.AST, Place] = {}

    def note(node: ast.AST, path: Path, function: str) -> None:
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            places[node] = Place(path, function, node.lineno)
        for child in children(node):
            if not isinstance(child, ast.expr):
                note(child, path, plain(node.name) if isinstance(node, DEFINITIONS) else function)

    for chunk in layout.chunks:
        for module, statement in chunk.body:
            note(statement, layout.program.modules[module].path, "<module>")
    return places


def write_chunk(chunk: Chunk, layout: Layout, places: Mapping[ast.AST, Place]) -> Written:
    body = [_ForMicroPython(layout).visit(statement) for _, statement in chunk.body]
    head = [*_most_used_names(body), *_imports(chunk, layout), *_built_ins(chunk)]
    tree = ast.Module(body, [])
    text = "\n".join([*head, ast.unparse(ast.fix_missing_locations(tree))]) + "\n"
    written = ast.Module(ast.parse(text).body[len(head) :], [])
    lines = {}
    for new, old in zip(_statements(written), _statements(tree), strict=True):
        lines[new.lineno] = places[old]
    return Written(text, lines)


def _statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    for child in children(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield child
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def _most_used_names(body: list[ast.stmt]) -> Iterator[str]:
    """A statement that does nothing but mention them first, so that each use takes one byte."""
    uses: Counter[str] = Counter()
    functions = [n for n in walk(*body) if isinstance(n, ast.FunctionDef)]
    for function in functions:
        nodes = walk(function)
        parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
        uses.update([function.name, *parameters])
        for node in nodes:
            match node:
                case ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
                    uses[name] += 1
                case ast.Name(name) if name not in parameters:
                    uses[name] += 1
                case ast.Constant(str(text)) if interned_text(node):
                    uses[text] += 1
    names = [name for name, _ in uses.most_common() if is_ordinary_name(name)]
    if len(names) > _ONE_BYTE_NAMES:
        yield "[] and []." + ".".join(names[:_ONE_BYTE_NAMES])


def _imports(chunk: Chunk, layout: Layout) -> Iterator[str]:
    taken: dict[Chunk | None, list[str]] = defaultdict(list)
    for name, source in chunk.imports.items():
        if source:
            taken[source].append(f"{source.names[name]} as {chunk.names[name]}")
        elif name.endswith(":"):
            yield f"import {module_of(name)} as {chunk.names[name]}"
        else:
            yield f"from {module_of(name)} import {plain(name)} as {chunk.names[name]}"
    for other in layout.chunks:
        if other in taken:
            yield f"from {other.name} import {', '.join(taken[other])}"
        elif other in chunk.also_loads:
            yield f"import {other.name}"


def _built_ins(chunk: Chunk) -> Iterator[str]:
    """A built-in is found only after a search of the globals fails, which is slow among many."""
    if len(chunk.names) > _MANY_GLOBALS:
        for name in sorted(_COMMON_BUILT_INS):
            if f"builtins:{name}" in chunk.names:
                yield f"{name} = {name}"


class _ForMicroPython(ast.NodeTransformer):
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        value: object = node.value
        if isinstance(value, Entry):
            return ast.Constant(self._text_of(value))
        if isinstance(value, int) and value < 0:  # as it stands, `-1 ** 2` would be written
            return ast.UnaryOp(ast.USub(), ast.Constant(-value))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        """Python would write `a, b = (c, d)`, for which MicroPython builds a tuple each time."""

        def bare(side: ast.expr) -> ast.expr:
            if isinstance(side, ast.Tuple) and len(side.elts) > 1:
                return ast.Name(ast.unparse(ast.List(side.elts))[1:-1])
            return side

        self.generic_visit(node)
        node.targets, node.value = list(map(bare, node.targets)), bare(node.value)
        return node

    def _text_of(self, entry: Entry) -> str:
        if entry.module in self._layout.program.native:
            return entry.text
        if not (chunk := self._layout.chunk_of_entry.get(entry)):
            return _ABSENT_PART
        name = chunk.names[self._layout.program.entries[entry]]
        return f"{chunk.name.removeprefix(PACKAGE + '.')}:{name}"
