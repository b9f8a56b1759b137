"""Reads a theme: answers with an emoji clue and a text clue, in CSV or TOML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.cells import WORD_HEADINGS, heading
from wordchip_tools.packing.lists.entry import tidy
from wordchip_tools.packing.lists.hints import ALL
from wordchip_tools.packing.lists.rows import CSV_SEPARATORS, Row, cut, sample_of, split_rows
from wordchip_tools.packing.lists.structured import is_structured
from wordchip_tools.packing.lists.text_file import Line, TextFile
from wordchip_tools.packing.tally import Reason, Tally, shorten
from wordchip_tools.packing.themes.columns import (
    columns_by_content,
    emoji_column,
    find_header,
    find_loose_header,
    role_of,
)
from wordchip_tools.packing.themes.theme import ThemeRow
from wordchip_tools.toml_file import parse_toml

_TOML_KEY = re.compile(r"\b(answer|emoji|clue|hint) *=")
_TOML_ENTRY = re.compile(rf"^\[\[\w+\]\]\s+{_TOML_KEY.pattern}", re.MULTILINE)
_COMMENT = re.compile(r"""\s*(# |#$|```|"?sep=)""")  # "#1 FAN" is an answer
_MOST_TITLE_ROWS = 10


def is_theme(text: TextFile, columns: Sequence[str]) -> bool:
    """A table of which --column names a column is a word list, whatever else it holds."""
    if _is_toml(text):
        return _TOML_KEY.search(text.head) is not None
    if is_structured(text):
        return False
    separator = _separator(text)
    top = islice(_lines(text), _MOST_TITLE_ROWS)
    rows = [Row(number, cut(line, separator)) for number, line in top]
    names = {ALL, *(cell.casefold() for row in rows for cell in row.cells)}
    if any(column.isdigit() or column.casefold() in names for column in columns):
        return False
    return find_header(rows) is not None or emoji_column(rows) is not None


def read_theme(text: TextFile, dropped: Tally) -> tuple[str, list[ThemeRow]]:
    """How the file was read, for the report, and its rows."""
    is_toml = _is_toml(text)
    form, rows = ("a theme", list(_toml_rows(text, dropped))) if is_toml else _table(text, dropped)
    if not rows:
        each = "an [[answers]] table" if is_toml else "a row"
        raise ToolError(f"{text.name} has no answers. Give each {each} of answer, emoji and clue.")
    return form, rows


def _is_toml(text: TextFile) -> bool:
    return text.suffix == ".toml" or _TOML_ENTRY.search(text.head) is not None


def _toml_rows(text: TextFile, dropped: Tally) -> Iterator[ThemeRow]:
    document = parse_toml(text.whole("a theme"), text.name)
    for key, value in document.items():
        is_list = isinstance(value, list) and value
        if not (is_list and (isinstance(value[0], dict) or role_of(key) == "answer")):
            dropped.add(Reason.SETTING, key)
            continue
        for number, item in enumerate(value, 1):
            place = f"{text.name}, entry {number} of '{shorten(key)}'"
            yield _toml_row(item if isinstance(item, dict) else {"answer": item}, place)


def _toml_row(item: Mapping[str, Any], place: str) -> ThemeRow:
    fields = {"answer": ""}
    for key, value in item.items():
        role = role_of(key)
        if role is None or fields.get(role):
            raise ToolError(f"{place} has the key '{shorten(key)}'. Use answer, emoji and clue.")
        if not isinstance(value, str):
            raise ToolError(f"{place}: '{shorten(key)}' is not text. Put it in quotes.")
        fields[role] = tidy(value)
    return ThemeRow(place, **fields)


def _table(text: TextFile, dropped: Tally) -> tuple[str, list[ThemeRow]]:
    text.check_fits_in_memory("a theme")
    rows = list(split_rows(_lines(text), _separator(text), text.name))
    top = rows[:_MOST_TITLE_ROWS]
    header = None
    if found := find_header(top) or find_loose_header(top):
        at, columns = found
        header = rows[at]
        width = len(header.cells)
        for row in rows[:at]:
            dropped.add(Reason.HEADING, " ".join(row.filled))
        rows = rows[at + 1 :]
    else:
        columns = columns_by_content(rows)
        width = max(columns.values()) + 1
        if rows and heading(rows[0].cell(0)) in ("answer", "answers", *WORD_HEADINGS):
            header = rows.pop(0)
            dropped.add(Reason.HEADING, " ".join(header.filled))
    theme = [_table_row(row, columns, width, text.name) for row in rows]
    return _form(header, columns, theme), theme


def _table_row(row: Row, columns: Mapping[str, int], width: int, name: str) -> ThemeRow:
    place = f"{name}, line {row.line}"
    if any(row.cells[width:]):
        raise ToolError(
            f"{place} has more than {width} cells. Put a clue that has a comma in quotes."
        )
    return ThemeRow(place, **{role: row.cell(index) for role, index in columns.items()})


def _form(header: Row | None, columns: Mapping[str, int], theme: Sequence[ThemeRow]) -> str:
    parts = ["a theme"]
    for role, plural in (("answer", "answers"), ("emoji", "emoji"), ("clue", "clues")):
        if any(getattr(row, role) for row in theme):
            name = shorten(header.cell(columns[role])) if header else ""
            parts.append(f"{plural} from column {repr(name) if name else columns[role] + 1}")
        else:
            parts.append(f"no {plural}")
    if theme and not header:
        parts.append(f"no header (the first answer is '{shorten(theme[0].answer)}')")
    return ", ".join(parts)


def _lines(text: TextFile) -> Iterator[Line]:
    return (line for line in text.lines() if line[1].strip() and not _COMMENT.match(line[1]))


def _separator(text: TextFile) -> str:
    sample = [line for _, line in sample_of(_lines(text))]
    return max(CSV_SEPARATORS, key=lambda each: sum(each in line for line in sample))
