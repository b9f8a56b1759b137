"""The strings, arrays and objects in source code, from Pygments' tokens. Nothing is run."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, ClassVar

from pygments.lexer import Lexer, inherit
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, String, is_token_subtype

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.opening import check_depth

_STRING = re.compile(r"""[a-zA-Z@$#]*(\"\"\"|'''|["'`])(.*?)(\1#*)?""", re.DOTALL)
_SYMBOL = re.compile(r"\d[\w.]*|[\w$]+|=>|[\[({\])}:=,;]")
_HEX = "[0-9a-fA-F]"
_ESCAPE = re.compile(rf"\\(?:(u\{{{_HEX}+\}}|u{_HEX}{{4}}|U{_HEX}{{8}}|x{_HEX}{{2}})|(.))", re.S)
_SPLITS = ("split", "splitlines", "split_whitespace")
_TO_METHOD = re.compile(r"\s*(\.(trim|strip)\(\)\s*)?\.")  # between a string and its split
_MAKES_LIST = re.compile(r"(mutable|as)?(list|array|set)(of)?|of|vec", re.IGNORECASE)


class ScriptLexer(JavascriptLexer):
    """Pygments' own rule for a JavaScript string takes 170 bytes of memory for each character."""

    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [('"', String, '"'), ("'", String, "'"), (r"#[^\n]*", Comment), inherit],
        **{q: [(rf"[^{q}\\\n]+|\\.", String), (rf"{q}|(?=\n)", String, "#pop")] for q in "\"'"},
    }


class Variables(dict[str, Any]):
    """Values that code binds to names. Unlike an object's keys, the names are never words."""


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
    has_variables: bool = False

    def add(self, value: Any) -> None:
        self.items.append((self.key, value))
        self.key, self.is_annotated = None, False

    def split_last(self) -> None:
        if self.items and isinstance(self.items[-1][1], str):
            key, text = self.items.pop()
            self.items.append((key, split_words(text)))

    def bind(self, sign: str, follows_value: bool) -> None:
        if follows_value and self.items:
            self.key = str(self.items.pop()[1])
        elif not self.is_annotated:
            self.key = self.name
        self.is_annotated = sign == ":"
        self.has_variables |= sign == "="

    def value(self, loose: list[str]) -> Any:
        """Adds to `loose` the strings of require("fs"), row["word"], imports and docstrings."""
        items = self.items
        if not self.bracket or (self.is_call and len(items) < 3):
            loose += [value for key, value in items if not key and isinstance(value, str)]
            items = [(key, value) for key, value in items if key or isinstance(value, list | dict)]
        if any(key is not None for key, _ in items):
            return Variables(by_name(items)) if self.has_variables else by_name(items)
        values = [value for _, value in items]
        return values[0] if len(values) == 1 and self.bracket in ("", "(") else values


def parse_code(text: str, lexer: Lexer, name: str, loose: list[str]) -> Any:
    """Lists, dictionaries and strings, as JSON gives. Strings outside them go to `loose`."""
    groups = [_Group("")]
    follows_value, name_end, string_end = False, -1, 0
    for position, token, is_string in _tokens(text, lexer):
        group = groups[-1]
        if is_string or token[0].isdigit():
            group.add(_string(token) if is_string else token)
        elif token in ("[", "(", "{"):
            is_call = token != "{" and position == name_end
            makes_list = _MAKES_LIST.fullmatch(group.name or "")
            groups.append(_Group(token, position, is_call and not makes_list))
            check_depth(len(groups) - 1, name)
        elif token in ("]", ")", "}"):
            if len(groups) > 1 and (value := groups.pop().value(loose)):
                groups[-1].add(value)
        elif token in (":", "=", "=>"):
            group.bind(token, token != "=" and follows_value)
        elif token in (",", ";"):
            group.key, group.name, group.is_annotated = None, None, False
        else:
            if token in _SPLITS and _TO_METHOD.fullmatch(text, string_end, position):
                group.split_last()
            group.name, name_end = token, position + len(token)
        follows_value = is_string or token[0].isdigit()
        string_end = position + len(token) if is_string else string_end
    if len(groups) > 1:
        line = text.count("\n", 0, groups[-1].position) + 1
        raise ToolError(
            f"The '{groups[-1].bracket}' on line {line} of {name} is never closed. "
            "If the file was cut short, download it again. If not, copy its list to a new file."
        )
    return groups[0].value(loose)


def by_name(items: Iterable[tuple[str | None, Any]]) -> dict[str, Any]:
    """A name that is used again gets a number, so that neither value is lost."""
    named: dict[str, Any] = {}
    for number, (key, value) in enumerate(items, 1):
        name = key or "unnamed"
        named[name if named.get(name, value) == value else f"{name}{number}"] = value
    return named


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", text)


def _tokens(text: str, lexer: Lexer) -> Iterator[tuple[int, str, bool]]:
    """Each string, name, number and sign: its position, its text, and whether it is a string."""
    tokens = lexer.get_tokens_unprocessed(text + "\n")
    for is_string, run in groupby(tokens, key=lambda token: is_token_subtype(token[1], String)):
        if is_string:
            start, _, opening = next(run)
            if not opening.startswith("/"):  # a pattern, or a comment for the documentation
                yield start, opening + "".join(part for _, _, part in run), True
            continue
        for start, kind, code in run:
            for symbol in () if is_token_subtype(kind, Comment) else _SYMBOL.finditer(code):
                yield start + symbol.start(), symbol[0], False


def _string(literal: str) -> str | list[str]:
    if literal.startswith("%w"):  # Ruby's list of words
        return literal[3:-1].split()
    match = _STRING.fullmatch(literal)
    text = _ESCAPE.sub(_unescape, match[2] if match else literal)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins surrogates


def _unescape(escape: re.Match[str]) -> str:
    if escape[2]:
        return {"n": "\n", "r": "\n", "t": "\t"}.get(escape[2], escape[2])
    return chr(min(int(escape[1][1:].strip("{}"), 16), sys.maxunicode))
