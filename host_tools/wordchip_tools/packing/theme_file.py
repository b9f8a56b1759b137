"""Reads a theme: answers with an emoji clue and a text clue, in CSV or TOML."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.cells import WEAK_WORD_HEADINGS, WORD_HEADINGS, heading, most
from wordchip_tools.packing.lists.entry import tidy
from wordchip_tools.packing.lists.hints import ALL
from wordchip_tools.packing.lists.rows import CSV_SEPARATORS, Row, cut, sample_of, split_rows
from wordchip_tools.packing.lists.structured import is_structured
from wordchip_tools.packing.lists.text_file import Line, TextFile
from wordchip_tools.packing.settings_file import parse_toml
from wordchip_tools.packing.tally import Reason, Tally, shorten
from wordchip_tools.packing.theme import ThemeRow

_ANSWER_NAMES = WORD_HEADINGS | WEAK_WORD_HEADINGS | {"phrase", "name", "title"}
_TOML_KEY = re.compile(r"\b(answer|emoji|clue|hint) *=")
_TOML_ENTRY = re.compile(rf"^\[\[\w+\]\]\s+{_TOML_KEY.pattern}", re.MULTILINE)
_COMMENT = re.compile(r"""\s*(# |#$|```|"?sep=)""")  # "#1 FAN" is an answer
_CLUE_STAND_INS = ("text", "description", "definition", "meaning")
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
    return _find_header(rows) is not None or _emoji_column(rows) is not None


def read_theme(text: TextFile, dropped: Tally) -> list[ThemeRow]:
    is_toml = _is_toml(text)
    rows = list(_toml_rows(text, dropped) if is_toml else _table_rows(text, dropped))
    if not rows:
        each = "an [[answers]] table" if is_toml else "a row"
        raise ToolError(f"{text.name} has no answers. Give each {each} of answer, emoji and clue.")
    return rows


def _role(name: str) -> str | None:
    """The field of ThemeRow that a column or key of this name fills."""
    if re.search("emoji", name, re.IGNORECASE) and len(name.split()) <= 2:
        return "emoji"
    if heading(name) in ("clue", "clues", "hint", "hints"):
        return "clue"
    return "answer" if heading(name) in _ANSWER_NAMES else None


def _is_toml(text: TextFile) -> bool:
    return text.suffix == ".toml" or _TOML_ENTRY.search(text.head) is not None


def _toml_rows(text: TextFile, dropped: Tally) -> Iterator[ThemeRow]:
    document = parse_toml(text.whole("a theme"), text.name)
    for key, value in document.items():
        is_list = isinstance(value, list) and value
        if not (is_list and (isinstance(value[0], dict) or _role(key) == "answer")):
            dropped.add(Reason.SETTING, key)
            continue
        for number, item in enumerate(value, 1):
            place = f"{text.name}, entry {number} of '{shorten(key)}'"
            yield _toml_row(item if isinstance(item, dict) else {"answer": item}, place)


def _toml_row(item: Mapping[str, Any], place: str) -> ThemeRow:
    fields = {"answer": ""}
    for key, value in item.items():
        role = _role(key)
        if role is None or fields.get(role):
            raise ToolError(f"{place} has the key '{shorten(key)}'. Use answer, emoji and clue.")
        if not isinstance(value, str):
            raise ToolError(f"{place}: '{shorten(key)}' is not text. Put it in quotes.")
        fields[role] = tidy(value)
    return ThemeRow(place, **fields)


def _table_rows(text: TextFile, dropped: Tally) -> Iterator[ThemeRow]:
    text.check_fits_in_memory("a theme")
    rows = list(split_rows(_lines(text), _separator(text), text.name))
    if found := _find_header(rows[:_MOST_TITLE_ROWS]):
        at, columns = found
        width = len(rows[at].cells)
        for row in rows[:at]:
            dropped.add(Reason.HEADING, " ".join(row.filled))
        rows = rows[at + 1 :]
    else:
        columns = _columns_by_content(rows)
        width = max(columns.values()) + 1
        if rows and heading(rows[0].cell(0)) in ("answer", "answers", *WORD_HEADINGS):
            dropped.add(Reason.HEADING, " ".join(rows.pop(0).filled))
    for row in rows:
        place = f"{text.name}, line {row.line}"
        if any(row.cells[width:]):
            raise ToolError(
                f"{place} has more than {width} cells. Put a clue that has a comma in quotes."
            )
        yield ThemeRow(place, **{role: row.cell(index) for role, index in columns.items()})


def _lines(text: TextFile) -> Iterator[Line]:
    return (line for line in text.lines() if line[1].strip() and not _COMMENT.match(line[1]))


def _separator(text: TextFile) -> str:
    sample = [line for _, line in sample_of(_lines(text))]
    return max(CSV_SEPARATORS, key=lambda each: sum(each in line for line in sample))


def _find_header(rows: Sequence[Row]) -> tuple[int, dict[str, int]] | None:
    """The header's place among the rows, and the column of each field."""
    for at, row in enumerate(rows):
        columns: dict[str, int] = {}
        for index, cell in enumerate(row.cells):
            if role := _role(cell):
                columns.setdefault(role, index)
        # A row of a plain list may hold both "answer" and "hint", among many other words.
        if "answer" in columns and len(columns) > 1 and len(row.filled) <= 3 * len(columns):
            spare = [n for n, cell in enumerate(row.cells) if heading(cell) in _CLUE_STAND_INS]
            for index in set(spare[:1]) - set(columns.values()):
                columns.setdefault("clue", index)
            return at, columns
    return None


def _columns_by_content(rows: Sequence[Row]) -> dict[str, int]:
    """With no header the answer comes first, and the clues follow in either order."""
    emoji = _emoji_column(rows)
    if emoji is None:
        has_gap = most(len(row.cells) > 2 and not row.cell(1) for row in rows)
        return {"answer": 0, "emoji": 1, "clue": 2} if has_gap else {"answer": 0, "clue": 1}
    return {"answer": 0, "emoji": emoji, "clue": 3 - emoji}


def _emoji_column(rows: Sequence[Row]) -> int | None:
    return next((n for n in (1, 2) if most((_is_emoji(row.cell(n)) for row in rows), 0.5)), None)


def _is_emoji(cell: str) -> bool:
    has_picture = any(unicodedata.category(char) == "So" for char in cell)
    return has_picture and not any(map(str.isalpha, cell.replace("ℹ", "")))
