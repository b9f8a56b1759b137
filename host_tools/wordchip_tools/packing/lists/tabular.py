"""Words from a table: CSV, TSV, a word and its count, or records in JSON."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.columns import count_column, word_columns
from wordchip_tools.packing.lists.entry import NO_COUNT, UNREADABLE_COUNT, Entry, WordList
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
    return WordList(form, _Reader(table, rows, separator, columns, counts).entries)


@dataclass(frozen=True)
class _Reader:
    table: Table
    rows: Callable[[], Iterator[Row]]
    separator: str
    columns: list[int]
    counts: int | None

    def entries(self) -> Iterator[Entry]:
        header = self.table.header
        frequency_of = self._frequency_reader()
        widest = self._widest_row()
        total = 0.0
        for row, following in pairwise(chain(self.rows(), [_END])):
            frequency = frequency_of(row)
            is_header = header is not None and row.cells == header.cells  # or a repeat of it
            if (
                is_header
                or row in self.table.titles
                or (following is _END and self._is_total(row, frequency, total))
            ):
                yield _skipped(row, Reason.HEADING)
            elif row.is_comment and not self._is_data(row):
                yield _skipped(row, Reason.COMMENT)
            elif len(row.cells) > widest:
                yield _skipped(row, Reason.PHRASE)
            elif words := list(filter(None, map(row.cell, self.columns))):
                yield from (Entry(word, frequency) for word in words)
            else:
                yield _skipped(row, Reason.NO_WORD)
            total += max(frequency, 0)

    def _is_data(self, row: Row) -> bool:
        """CSV has no comments, so a full row stands even if a note in it starts with #."""
        header, kinds = self.table.header, self.table.kinds
        is_full = header is not None and row.line > header.line and len(row.cells) == len(kinds)
        is_disabled = kinds[0] is Kind.NUMBERS and row.cell(0).lstrip("#/ ").isdigit()  # "# 2,cat"
        return is_full and 0 not in self.columns and not is_disabled

    def _frequency_reader(self) -> Callable[[Row], float]:
        column = self.counts
        if column is None:
            return lambda row: NO_COUNT
        mark = cells.decimal_mark(self.table.column(column))
        is_rank = cells.heading(self.table.name(column)) in cells.RANK_HEADINGS

        def frequency(row: Row) -> float:
            number = cells.number_in(row.cell(column), mark)
            return -number if is_rank and number != UNREADABLE_COUNT else number

        return frequency

    def _widest_row(self) -> float:
        """Between spaces, a phrase takes up more cells than the other rows have."""
        body = self.table.body
        if self.separator != SPACES or self.counts is None:
            return math.inf
        width = usual_width(body)
        return width if cells.most(len(row.cells) == width for row in body) else math.inf

    def _is_total(self, row: Row, frequency: float, total: float) -> bool:
        label = row.filled[0].rstrip(":")
        if label.lower() not in _TOTALS or len(self.table.body) < 3:
            return False
        words = self.table.column(self.columns[0])[:-1]
        return cells.differs_in_case(label, words) or (total > 0 and math.isclose(frequency, total))


def _skipped(row: Row, reason: Reason) -> Entry:
    return Entry(" ".join(row.filled), skipped=reason)
