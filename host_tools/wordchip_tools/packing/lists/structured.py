"""Hands JSON, TOML, YAML and source code to their parsers."""

import json
import re
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import yaml
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_for_filename

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.literals import ScriptLexer, by_name, parse_code
from wordchip_tools.packing.lists.opening import check_depth, check_size
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.toml_file import parse_toml

_MAX_YAML_BYTES = 2_000_000  # its parser is a hundred times slower than that of JSON
_MAX_VALUES = 5_000_000
_MAX_CHARACTERS = 50_000_000
_SCRIPTS = (".json", ".jsonl", ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx")
_PYTHON_AND_C = (".py", ".c", ".cpp", ".h", ".hpp", ".ino")
_OTHER_CODE = (".java", ".kt", ".rs", ".go", ".cs", ".swift", ".dart", ".php", ".rb", ".lua")
_COMMENT = re.compile(r"(?://|#).*|/\*[\s\S]*?(?:\*/|\Z)")
_STARTS_AS_JSON = re.compile(r"""\s*[\[{]\s*(["'\[{\]}]|\d+\s*,)""")
_BINDS_STRINGS = re.compile(
    r"""(=|\bdefault) *(new )?([\w.]+\()?[\[({]+\s*(["'`]|[\[({]|\w+ *:)|["'`]\.split\("""
)
_TOML_ENTRY = re.compile(r"^\[\[\w+\]\]\s+\w+ *=", re.MULTILINE)
_LONG_STRING = re.compile(r"""["'][^"']{1000000}""")  # some lexers take 170 bytes a character


class Document(NamedTuple):
    root: Any  # lists, dictionaries, strings and numbers
    loose: list[str]  # the strings of source code that are in none of those
    is_toml: bool = False


def parse_document(text: TextFile) -> Document | None:
    """None if the text is in none of these forms. May raise RecursionError."""
    document = _parse(text)
    if document:
        _check_limits(document.root, text.name)
    return document


def _check_limits(root: Any, name: str) -> None:
    """Counts a value each time that it is used, since YAML's aliases repeat one at no cost."""
    level, values, characters = [root], 0, 0
    for depth in count():
        check_depth(depth, name)
        groups = [each for each in level if isinstance(each, list | dict)]
        values += sum(map(len, groups))
        characters += sum(len(each) for each in level if isinstance(each, str))
        if values > _MAX_VALUES or characters > _MAX_CHARACTERS:
            raise ToolError(
                f"{name} is over the limit of {_MAX_VALUES:,} values or {_MAX_CHARACTERS:,} "
                "characters, repeats included. Save only the words that you need, as a plain list."
            )
        if not groups:
            return
        level = [x for each in groups for x in (each.values() if isinstance(each, dict) else each)]


def _parse(text: TextFile) -> Document | None:
    if text.suffix in (".csv", ".tsv", ".dic"):
        return None
    code = _COMMENT.sub("", text.head)
    has_syntax = re.search(r"[\[{=]", code) is not None
    if _TOML_ENTRY.search(code) or (text.suffix == ".toml" and has_syntax):
        return Document(parse_toml(text.whole("TOML"), text.name), [], is_toml=True)
    if text.suffix in (".yaml", ".yml"):
        return _parse_yaml(text)
    is_code = has_syntax and text.suffix in _SCRIPTS + _PYTHON_AND_C + _OTHER_CODE
    if not (is_code or _STARTS_AS_JSON.match(code) or _BINDS_STRINGS.search(code)):
        return None
    whole = text.whole("JSON and source code")
    decode = json.JSONDecoder(object_pairs_hook=by_name).decode
    with suppress(ValueError):
        return Document(decode(whole), [])
    with suppress(ValueError):  # JSON Lines
        return Document([decode(line) for line in whole.split("\n") if line.strip()], [])
    if text.suffix in _OTHER_CODE and _LONG_STRING.search(whole):
        raise ToolError(f"{text.name} has a string of over 1 MB. Save its words as a plain list.")
    loose: list[str] = []
    return Document(parse_code(whole, _lexer(text), text.name, loose), loose)


def _lexer(text: TextFile) -> Lexer:
    if text.suffix in _PYTHON_AND_C + _OTHER_CODE:
        return get_lexer_for_filename("list" + text.suffix, startinline=True)
    is_python = text.suffix not in _SCRIPTS and re.search("'''|\"\"\"", text.head)
    return get_lexer_for_filename("list.py") if is_python else ScriptLexer()


def _parse_yaml(text: TextFile) -> Document | None:
    check_size(text.copy.stat().st_size, _MAX_YAML_BYTES, text.name, "YAML")
    try:
        root = yaml.load(text.whole("YAML"), yaml.BaseLoader)  # all text: "false" stays a word
    except yaml.YAMLError as error:
        raise ToolError(f"{text.name} is not valid YAML: {' '.join(str(error).split())}") from error
    return None if isinstance(root, str) else Document(root, [])
