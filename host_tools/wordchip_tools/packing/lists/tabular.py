"""Words from a table: CSV, TSV, a word and its count, or records in JSON."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.columns import count_column, word_columns
from wordchip_tools.packing.lists.entry import NO_COUNT, Entry, WordList
from wordchip_tools.packing.lists.hints import ALL, Hints
from wordchip_tools.packing.lists.rows import SPACES, Row, usual_width
from wordchip_tools.packing.lists.table import Kind, Table
from wordchip_tools.packing.tally import Reason

_END = Row(0, [])
_TOTALS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "totaal", "итого")


def read_table(
    table: Table, rows: Callable[[], Iterator[Row]], separator: str, name: str, hints: Hints
) -> WordList | None:
    """`table` describes the first of `rows`. None if they are only words laid out in rows."""
    if hints.asks_for(ALL):
        columns = list(range(len(table.kinds))) if table.header else None
    else:
        columns = word_columns(table, separator, name, hints)
    if columns is None:
        return None
    counts = count_column(table, columns[0]) if columns else None
    form = f"a table, words from column {', '.join(map(table.label, columns)) or 'none'}"
    if counts is not None:
        form += f", ranked by column {table.label(counts)}"
    headings = [cells.heading(table.name(n)) for n in range(len(table.kinds))]
    meanings = next(
        (
            n
            for n, each in enumerate(headings)
            if each in cells.MEANING_HEADINGS and n not in columns
        ),
        None,
    )
    if meanings is not None:
        form += f", meanings from column {table.label(meanings)}"
    return WordList(
        form,
        lambda: _entries(table, rows(), columns, counts, meanings, separator),
        has_meanings=meanings is not None,
    )


def _entries(
    table: Table,
    rows: Iterator[Row],
    columns: list[int],
    counts: int | None,
    meanings: int | None,
    separator: str,
) -> Iterator[Entry]:
    count_in = _count_reader(table, counts)
    widest = _widest_row(table.body) if separator == SPACES and counts is not None else math.inf
    total = 0.0
    for row, following in pairwise(chain(rows, [_END])):
        count = count_in(row)
        is_header = table.header is not None and row.cells == table.header.cells  # or a repeat
        is_total = following is _END and _is_total(row, table, columns, count, total)
        if is_header or is_total or row in table.titles:
            yield _skipped(row, Reason.HEADING)
        elif row.is_comment and (0 in columns or not _is_data(row, table)):
            yield _skipped(row, Reason.COMMENT)
        elif len(row.cells) > widest:
            yield _skipped(row, Reason.PHRASE)
        elif words := list(filter(None, map(row.cell, columns))):
            meaning = "" if meanings is None else _meaning(row, meanings, table, separator)
            yield from (Entry(word, count, meaning=meaning) for word in words)
        else:
            yield _skipped(row, Reason.NO_WORD)
        total += max(count, 0)


def _meaning(row: Row, column: int, table: Table, separator: str) -> str:
    is_last = table.header is not None and column == len(table.header.cells) - 1
    return row.rest(column, separator) if is_last else row.cell(column)


def _is_data(row: Row, table: Table) -> bool:
    """CSV has no comments, so a full row stands even if a note in it starts with #."""
    if table.kinds[0] is Kind.NUMBERS and row.cell(0).lstrip("#/ ").isdigit():
        return False  # "# 2,cat" is a row that was switched off
    is_below_header = table.header is not None and row.line > table.header.line
    return is_below_header and len(row.cells) == len(table.kinds)


def _count_reader(table: Table, column: int | None) -> Callable[[Row], float]:
    if column is None:
        return lambda row: NO_COUNT
    mark = cells.decimal_mark(table.column(column))
    if cells.heading(table.name(column)) in cells.RANK_HEADINGS:
        return lambda row: -abs(cells.number_in(row.cell(column), mark))
    return lambda row: cells.number_in(row.cell(column), mark)


def _widest_row(body: Sequence[Row]) -> float:
    """Between spaces, a phrase takes up more cells than the other rows have."""
    width = usual_width(body)
    return width if cells.most(len(row.cells) == width for row in body) else math.inf


def _is_total(row: Row, table: Table, columns: list[int], count: float, total: float) -> bool:
    label = row.filled[0].rstrip(":")
    if label.lower() not in _TOTALS or len(table.body) < 3:
        return False
    words = table.column(columns[0])[:-1]
    return cells.differs_in_case(label, words) or (total > 0 and math.isclose(count, total))


def _skipped(row: Row, reason: Reason) -> Entry:
    return Entry(" ".join(row.filled), skipped=reason)
