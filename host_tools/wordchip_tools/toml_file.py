"""Reads a TOML file into a msgspec Struct, and explains any slip to the person who wrote it."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli
from msgspec import inspect

from wordchip_tools.errors import ToolError

_MAX_BYTES = 1_000_000
# msgspec reports a fault as text alone, such as "Expected `int` >= 1 - at `$.panel.width`".
_FAULT = re.compile(r"(?P<cause>.*?)(?: - at `\$\.(?P<keys>[\w.-]+)[^`]*`)?", re.DOTALL)
_UNKNOWN_KEY = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
_MISSING_KEY = re.compile(r"Object missing required field `(.*)`")


class Table(msgspec.Struct, forbid_unknown_fields=True):
    """The base of what `read_toml` returns. Its fields are the keys that a file may have.

    A field may be another `Table`, a `Literal`, or `Annotated` with `msgspec.Meta`. The
    `description` of a `Meta` is what a message asks for, such as "an output pin".
    """


_TableT = TypeVar("_TableT", bound=Table)


def read_toml(path: Path, kind: type[_TableT]) -> _TableT:
    """The file as a `kind`. Raises ToolError, naming the key and what it must be."""
    values = parse_toml(_text_of(path), str(path))
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise ToolError(f"In {path}, {_explain(str(error), kind, values)}.") from error


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except RecursionError as error:
        raise ToolError(f"{name} is nested too deeply to read. Check its brackets.") from error
    except ValueError as error:
        raise ToolError(f"{name} is not valid TOML: {error}. Mend it and try again.") from error


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ToolError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(data) > _MAX_BYTES:
        raise ToolError(f"{path} is over 1 MB, too large for settings. Check the path.")
    try:
        return data.decode(json.detect_encoding(data))  # PowerShell's `>` writes UTF-16
    except UnicodeError as error:
        raise ToolError(f"{path} is not UTF-8 text, as TOML must be. Save it as UTF-8.") from error


def _explain(message: str, kind: type[Table], values: dict[str, Any]) -> str:
    fault = _FAULT.fullmatch(message)
    assert fault, "the pattern takes any text"
    keys = fault["keys"].split(".") if fault["keys"] else []
    if unknown := _UNKNOWN_KEY.fullmatch(fault["cause"]):
        known = ", ".join(_fields(_type_at(kind, keys)))
        return f"'{'.'.join([*keys, unknown[1]])}' is not a known key. The keys are {known}"
    if missing := _MISSING_KEY.fullmatch(fault["cause"]):
        keys.append(missing[1])
        return f"'{'.'.join(keys)}' is missing. It must be {_describe(_type_at(kind, keys))}"
    wanted = _describe(_type_at(kind, keys))
    return f"'{'.'.join(keys)}' must be {wanted}{_instead_of(values, keys)}"


def _type_at(kind: type[Table], keys: list[str]) -> inspect.Type:
    found = inspect.type_info(kind)
    for key in keys:
        found = _fields(found).get(key, found)
    return found


def _fields(kind: inspect.Type) -> dict[str, inspect.Type]:
    match kind:
        case inspect.StructType():
            return {field.encode_name: field.type for field in kind.fields}
        case inspect.UnionType():
            return {key: value for member in kind.types for key, value in _fields(member).items()}
        case inspect.Metadata():
            return _fields(kind.type)
    return {}


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return (kind.extra_json_schema or {}).get("description") or _describe(kind.type)
        case inspect.UnionType():
            members = (member for member in kind.types if not isinstance(member, inspect.NoneType))
            return " or ".join(map(_describe, members))
        case inspect.LiteralType():
            return " or ".join(map(_as_toml, kind.values))
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number, {least} to {most}"
        case inspect.IntType():
            return "a whole number"
        case inspect.FloatType():
            return "a number"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            return "text in quotes"
        case inspect.CollectionType():
            return f"a list in brackets, each item {_describe(kind.item_type)}"
        case inspect.DictType():
            return f"a table, each value {_describe(kind.value_type)}"
    return "a table, under its name in brackets"


def _instead_of(values: Any, keys: list[str]) -> str:
    """The end of a message, which quotes the wrong value if that is a single one."""
    for key in keys:
        values = values.get(key) if isinstance(values, dict) else None
    return f", not {_as_toml(values)}" if isinstance(values, str | int | float) else ""


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
