"""What people write around a list's answers: titles, section headings, numbers and bullets."""

import re
from collections.abc import Sequence

from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.rows import Row
from wordchip_tools.packing.lists.table import WIDE

_MARKER = re.compile(r"(?:\(?\d{1,3}[.)]|[-*•](?=\s))\s*(?=[^\W\d_])")
_HEADING = re.compile(
    r"\b(spellings|spelling \w+|\w+ words|(week|year|grade|term|unit|lesson|list|group) \d+)\b",
    re.IGNORECASE,
)
_MOST_TITLES = 3  # rows


def without_markers(rows: Sequence[Row], column: int) -> list[Row]:
    """Only where most rows have one, since "2. Bundesliga" may be an answer."""
    if not cells.most(bool(_MARKER.match(row.cell(column))) for row in rows):
        return list(rows)
    return [_without_marker(row, column) for row in rows]


def _without_marker(row: Row, column: int) -> Row:
    if not (marker := _MARKER.match(row.cell(column))):
        return row
    text = row.cell(column)[marker.end() :]
    return row._replace(cells=[*row.cells[:column], text, *row.cells[column + 1 :]])


def heading_lines(rows: Sequence[Row], column: int, *, may_have_title: bool) -> set[int]:
    """The lines that head the list or a part of it. `column` has the answers."""
    answers = [row.cell(column) for row in rows[len(rows) // 2 :]]
    are_words = cells.most(map(cells.is_word, answers))
    titles = _titles(rows, column, are_words) if may_have_title else 0
    lines = {row.line for row in rows[:titles]}
    for at, row in enumerate(rows[:-1]):
        text = row.filled[0]
        starts_a_part = at == 0 or rows[at - 1].line in lines or _has_gap(rows[at - 1], row)
        is_named = are_words and starts_a_part and _HEADING.search(text)
        if len(row.filled) == 1 and (is_named or text.endswith(":")):
            lines.add(row.line)
    return lines


def _titles(rows: Sequence[Row], column: int, are_words: bool) -> int:
    """How many rows at the top are set apart from the list, and unlike its answers."""
    ends = range(1, min(_MOST_TITLES + 1, len(rows) - 1))
    count = next((n for n in ends if _has_gap(rows[n - 1], rows[n])), 0)
    body = rows[count:]
    if cells.most(map(_has_gap, body, body[1:])):
        return 0  # every row is set apart
    has_clues = cells.most(len(row.filled) > 1 for row in body)

    def is_title(row: Row) -> bool:
        text = row.filled[0]
        is_unlike = cells.differs_in_case(text, (each.cell(column) for each in body))
        is_unlike |= not cells.is_word(text) and (are_words or has_clues)
        return len(row.filled) == 1 and (is_unlike or bool(_HEADING.search(text)))

    return count if all(map(is_title, rows[:count])) else 0


def _has_gap(row: Row, following: Row) -> bool:
    return following.line > row.line + 1


def one_word_to_a_row(rows: Sequence[Row]) -> list[Row]:
    """Words that run on, as "because, friend, island" do, are not an answer and its clues."""
    wide = [row for row in rows if len(row.filled) > 1]
    least = 3 if len(wide) == 1 else WIDE  # several narrow rows are more likely a table
    runs_on = any(len(row.filled) >= least for row in wide) and all(
        cells.most(map(cells.is_word, row.filled)) and all(cell[0].isalpha() for cell in row.filled)
        for row in wide
    )
    if not runs_on:
        return list(rows)
    return [row._replace(cells=[cell]) for row in rows for cell in row.filled]
