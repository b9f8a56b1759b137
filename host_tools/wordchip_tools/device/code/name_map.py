"""What a build has made of the source's names, so that other code can run beside it.

The map is stored with the build. Benchmarks and tests are written against the source and then
translated, so what they mention has no effect on what ships.
"""

import ast
import json
import zlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, field

from wordchip_tools.device.code.lowering import lower
from wordchip_tools.device.code.syntax import is_ours, rename, root_of, walk

NAME_MAP = "wordchip/names.bin"


@dataclass(frozen=True)
class NameMap:
    """An empty map is that of firmware that was installed as source."""

    members: dict[str, str] = field(default_factory=dict)
    # By module and name: "module:name" for where it is now, or "=" and a constant's literal.
    globals: dict[str, dict[str, str]] = field(default_factory=dict)
    joined: dict[str, list[str]] = field(default_factory=dict)  # the source's modules in each chunk

    @classmethod
    def from_bytes(cls, data: bytes | None) -> "NameMap":
        return cls(**json.loads(zlib.decompress(data))) if data else cls()

    def to_bytes(self) -> bytes:
        return zlib.compress(json.dumps(asdict(self), sort_keys=True).encode(), 9)

    def statement_for(self, module: str, name: str, alias: str) -> str:
        """What stands for `from module import name as alias`."""
        place = self.globals.get(module, {}).get(name)
        if place is None:
            message = f"{module}.{name} is not in this build"
            return f"raise ImportError({message!r})"
        if place.startswith("="):
            return f"{alias} = {place[1:]}"
        source, _, new_name = place.partition(":")
        return (
            f"from {source} import {new_name} as {alias}"
            if new_name
            else f"import {source} as {alias}"
        )

    def translate(self, source: str, foreign: Collection[str] = ()) -> str:
        """Code that takes the firmware's names with `from wordchip.x import y`.

        Every member that has the name of a public one of the firmware's is renamed, unless it is
        reached from an imported module or from one of the variables in `foreign`.
        """
        if not self.globals:
            return source
        tree = lower(ast.parse(source))
        return ast.unparse(ast.fix_missing_locations(_Translator(self, tree, foreign).visit(tree)))


class _Translator(ast.NodeTransformer):
    def __init__(self, names: NameMap, tree: ast.Module, foreign: Collection[str]) -> None:
        self._names = names
        imports = [node for node in walk(tree) if isinstance(node, ast.Import)]
        self._foreign = {*foreign, *(a.asname or a.name for each in imports for a in each.names)}

    def _member(self, name: str) -> str:
        return self._names.members.get(name, name)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if not is_ours(module := str(node.module)):
            return [node]
        lines = [self._names.statement_for(module, a.name, a.asname or a.name) for a in node.names]
        return ast.parse("\n".join(lines)).body

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if root_of(node) not in self._foreign:
            node.attr = self._member(node.attr)
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        for statement in node.body:
            for each in statement.targets if isinstance(statement, ast.Assign) else [statement]:
                rename(each, self._member)
        return self.generic_visit(node)
