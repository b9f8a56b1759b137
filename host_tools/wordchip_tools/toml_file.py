"""Reads a TOML file into a msgspec Struct, and explains any mistake to the person who wrote it."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_args

import msgspec
import tomli
from msgspec import inspect

from wordchip_tools.errors import ToolError

_MAX_BYTES = 1_000_000
_LONGEST_QUOTED = 100  # characters of a line


class Table(msgspec.Struct, forbid_unknown_fields=True):
    """The base of what `read_toml` returns. Its fields are the keys that a file may have.

    A field may be another `Table`, a `Literal`, or `Annotated` with `msgspec.Meta`. The
    `description` of a `Meta` is what a message asks for, such as "an output pin".
    """

    advice: ClassVar[Mapping[str, str]] = {}  # for keys that people expect, and that it lacks


_TableT = TypeVar("_TableT", bound=Table)


def read_toml(path: Path, kind: type[_TableT]) -> _TableT:
    """The file as a `kind`. Raises ToolError, naming the key and what it must be."""
    values = parse_toml(_text_of(path), str(path))
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise ToolError(f"In {path}, {next(_faults(values, kind, ''), error)}.") from error


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except RecursionError as error:
        raise ToolError(f"{name} is nested too deeply to read. Check its brackets.") from error
    except ValueError as error:
        advice = _syntax_advice(text, str(error))
        raise ToolError(f"{name} is not valid TOML: {error}. {advice}") from error


def _syntax_advice(text: str, fault: str) -> str:
    place = re.search(r"at line (\d+)", fault)
    line = text.split("\n")[int(place[1]) - 1].strip() if place else ""
    if not 0 < len(line) <= _LONGEST_QUOTED:
        return "Fix it and try again."
    hint = ' Text goes in plain quotes, as "this", and a number stands alone.'
    return f"Fix the line `{line}`." + hint * fault.startswith("Invalid value")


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


def _faults(values: dict[str, Any], kind: type[Table], prefix: str) -> Iterator[str]:
    """msgspec reports a fault only as a sentence, so it is asked about one key at a time."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for key, value in values.items():
        if key not in fields:
            advice = kind.advice.get(key.lower()) or f"The keys are {', '.join(fields)}"
            yield f"'{prefix}{key}' is not a known key. {advice}"
            continue
        wanted = fields[key].type
        try:
            msgspec.convert(value, wanted)
        except msgspec.ValidationError:
            for table in filter(_is_table, (wanted, *get_args(wanted))):
                for inner in value if isinstance(value, list) else [value]:
                    if isinstance(inner, dict):
                        yield from _faults(inner, table, f"{prefix}{key}.")
            given = f", not {_as_toml(value)}" if isinstance(value, str | int | float) else ""
            yield f"'{prefix}{key}' must be {_describe(inspect.type_info(wanted))}{given}"
    for key, field in fields.items():
        if field.required and key not in values:
            wanted = _describe(inspect.type_info(field.type))
            yield f"'{prefix}{key}' is missing. It must be {wanted}"


def _is_table(kind: Any) -> bool:
    return Table in getattr(kind, "__mro__", ())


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
        case inspect.DateType():
            return "a date without quotes, such as 2027-01-31"
        case inspect.CollectionType():
            return f"a list in brackets, each item {_describe(kind.item_type)}"
        case inspect.DictType():
            return f"a table, each value {_describe(kind.value_type)}"
    return "a table, under its name in brackets"


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
