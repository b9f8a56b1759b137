"""The strings, arrays and objects in JSON or in source code. The text is read, never run."""

import json
import re
import sys
from dataclasses import dataclass, field
from typing import Any

from wordchip_tools.errors import ToolError

MAX_DEPTH = 30

_TOKEN = re.compile(
    r"""
      (?P<comment> //.* | \#.* | /\*[\s\S]*?(?:\*/|\Z) )
    | (?P<string> \"\"\"[\s\S]*?(?:\"\"\"|\Z) | '''[\s\S]*?(?:'''|\Z) | `[^`]*`?
                | "(?:[^"\\\n]|\\.)*"? | '(?:[^'\\\n]|\\.)*'? )
      (?P<split> \s*(?:\.(?:trim|strip)\(\)\s*)?\.split(?:lines)?\([^)\n]{0,20}\) )?
    | (?P<number> -?\d[\w.]* )
    | (?P<name> [\w$]+ )
    | (?P<open> [\[({] ) | (?P<close> [\])}] ) | (?P<binding> [:=] ) | (?P<end> [,;] )
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))", re.S)


@dataclass
class _Group:
    """What has been seen since a bracket opened."""

    bracket: str  # none for the file as a whole
    position: int = 0
    is_call: bool = False
    items: list[tuple[str | None, Any]] = field(default_factory=list)
    name: str | None = None  # the last identifier
    key: str | None = None  # what the next value is bound to
    is_annotated: bool = False  # after "WORDS:", a type may come before the "="

    def add(self, value: Any) -> None:
        self.items.append((self.key, value))
        self.key, self.is_annotated = None, False

    def bind(self, sign: str, follows_value: bool) -> None:
        if follows_value and self.items:
            self.key = str(self.items.pop()[1])
        elif not self.is_annotated:
            self.key = self.name
        self.is_annotated = sign == ":"

    def value(self) -> Any:
        items = self.items
        if self.is_call and len(items) < 3:  # require("fs") and row["word"] are no lists
            items = [(key, value) for key, value in items if isinstance(value, list | dict)]
        elif not self.bracket:  # nor are docstrings and the names of imported modules
            items = [(key, value) for key, value in items if key or isinstance(value, list | dict)]
        if any(key is not None for key, _ in items):
            return _by_name(items)
        values = [value for _, value in items]
        return values[0] if len(values) == 1 and self.bracket in ("", "(") else values


def parse_literals(text: str, name: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _parse_loosely(text, name)


def _parse_loosely(text: str, name: str) -> Any:
    groups = [_Group("")]
    previous, previous_end = None, 0
    for token in _TOKEN.finditer(text):
        kind, group = token.lastgroup, groups[-1]
        if kind == "string":
            group.add(_string(token["string"]))
        elif kind == "split":
            group.add(re.findall(r"[^\s,;|]+", _string(token["string"])))
        elif kind == "number":
            group.add(_number(token[0]))
        elif kind == "name":
            group.name = token[0]
        elif kind == "binding":
            group.bind(token[0], token[0] == ":" and previous in ("string", "number"))
        elif kind == "end":
            group.key, group.name, group.is_annotated = None, None, False
        elif kind == "open":
            is_call = token[0] != "{" and previous == "name" and previous_end == token.start()
            groups.append(_Group(token[0], token.start(), is_call))
            if len(groups) > MAX_DEPTH:
                raise too_deep(name)
        elif kind == "close" and len(groups) > 1 and (value := groups.pop().value()):
            groups[-1].add(value)
        previous, previous_end = kind, token.end()
    if len(groups) > 1:
        line = text.count("\n", 0, groups[-1].position) + 1
        raise ToolError(
            f"The '{groups[-1].bracket}' on line {line} of {name} is never closed. "
            "The file may be cut short: download it again, or close the bracket."
        )
    return groups[0].value()


def too_deep(name: str) -> ToolError:
    return ToolError(f"{name} is nested over {MAX_DEPTH} deep. Save the words as a plain list.")


def _by_name(items: list[tuple[str | None, Any]]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for number, (key, value) in enumerate(items, 1):
        name = key or "unnamed"
        is_another_list = name in named and isinstance(named[name], list | dict)
        named[f"{name}{number}" if is_another_list else name] = value
    return named


def _string(literal: str) -> str:
    quote = literal[:3] if literal.startswith(('"""', "'''")) else literal[0]
    return _ESCAPE.sub(_unescape, literal.removeprefix(quote).removesuffix(quote))


def _unescape(escape: re.Match[str]) -> str:
    if escape[4]:
        return {"n": "\n", "r": "\n", "t": "\t"}.get(escape[4], escape[4])
    return chr(min(int(escape[1] or escape[2] or escape[3], 16), sys.maxunicode))


def _number(literal: str) -> float | None:
    try:
        return float(literal)
    except ValueError:
        return None
