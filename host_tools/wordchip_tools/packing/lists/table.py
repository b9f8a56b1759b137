"""The shape of a table: where its header is, and what each column holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.rows import Row
from wordchip_tools.packing.rules_file import shipped_languages

MAX_COLUMNS = 200
WIDE = 5  # more columns of words than a list of translations is likely to have
_MOST_TITLE_ROWS = 10
_ENOUGH_TO_SPOT_TAGS = 8  # rows


class Kind(Enum):
    EMPTY = auto()
    WORDS = auto()
    NUMBERS = auto()
    OTHER = auto()  # phrases, or a few tags over and over


@dataclass(frozen=True)
class Table:
    """The first rows of a table."""

    titles: Sequence[Row]
    header: Row | None
    body: Sequence[Row]

    @cached_property
    def kinds(self) -> list[Kind]:
        rows = [*self.body, self.header] if self.header else self.body
        width = min(MAX_COLUMNS, max(len(row.cells) for row in rows))
        return [_kind(self.column(index)) for index in range(width)]

    def column(self, index: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(index))]

    def columns_of(self, kind: Kind) -> list[int]:
        return [index for index, each in enumerate(self.kinds) if each is kind]

    def name(self, index: int) -> str:
        return self.header.cell(index) if self.header else ""

    @property
    def has_known_header(self) -> bool:
        return self.header is not None and all(map(_is_known, self.header.filled))

    def label(self, index: int) -> str:
        """How a message or --column names it."""
        return f"'{self.name(index)}'" if self.name(index) else str(index + 1)


def find_table(rows: Sequence[Row], hints: Hints) -> Table:
    lower_half = Table((), None, rows[len(rows) // 2 :])
    top = rows[:_MOST_TITLE_ROWS]
    scores = [_header_score(row, lower_half, hints) for row in top]
    if max(scores):
        at = scores.index(max(scores))
        return Table(rows[:at], rows[at], rows[at + 1 :])
    # A header of unknown names comes after the titles, and differs from the rows below it.
    at = next((n for n, row in enumerate(top) if not _is_title(row, lower_half)), 0)
    if _stands_out(rows[at], Table((), None, rows[at + 1 :])):
        return Table(rows[:at], rows[at], rows[at + 1 :])
    return Table(rows[:at], None, rows[at:])


def _kind(column: Sequence[str]) -> Kind:
    if not column:
        return Kind.EMPTY
    if cells.most(map(cells.is_number, column)):
        return Kind.NUMBERS
    is_tags = len(column) >= _ENOUGH_TO_SPOT_TAGS and len(set(column)) <= len(column) / 3
    return Kind.WORDS if cells.most(map(cells.is_word, column)) and not is_tags else Kind.OTHER


def _header_score(row: Row, below: Table, hints: Hints) -> int:
    """How many of the row's cells are known headings, or 0 if that is too few to go by."""
    names = row.filled
    if len(names) < 2 or any(map(cells.is_number, names)):
        return 0
    if len(row.cells) > len(below.kinds) + 1:
        return 0  # a title that happens to have the separator in it
    if {name.casefold() for name in names} & {column.casefold() for column in hints.columns}:
        return MAX_COLUMNS
    known = [cells.heading(name) for name in names if _is_known(name)]
    if list(below.body) == [row] and len(known) <= len(names) / 2:
        return 0  # a list on one line
    is_named = not cells.WORD_HEADINGS.isdisjoint(known)
    if set(below.kinds) <= {Kind.WORDS, Kind.EMPTY}:
        # Among plain words, "words" or "count" may well be one more.
        words = [*names, *(cell for each in below.body for cell in each.filled)]
        is_narrow = len(names) < WIDE and not cells.usual_length(words)
        is_named = is_named and (is_narrow or len(known) >= len(names) / 2)
    return len(known) if is_named or len(known) == len(names) else 0


def _is_known(cell: str) -> bool:
    """Whether it is a usual heading, or the name of a language."""
    name = cells.heading(cell)
    languages = shipped_languages().values()
    return name in cells.HEADINGS or any(
        name in (each.code, *map(str.lower, each.names)) for each in languages
    )


def _is_title(row: Row, below: Table) -> bool:
    """A title fills one cell, or more of them than a row of words and numbers has."""
    if len(row.filled) == 1:
        return all(len(each.filled) > 1 for each in below.body)
    return Kind.NUMBERS in below.kinds and len(row.cells) > len(below.kinds)


def _stands_out(row: Row, below: Table) -> bool:
    if not below.body or len(row.filled) < 2:
        return False
    if numbered := below.columns_of(Kind.NUMBERS):
        above_numbers = [row.cell(index) for index in numbered]
        return any(above_numbers) and not any(map(cells.is_number, above_numbers))
    if any(cells.heading(cell) in cells.OTHER_HEADINGS for cell in row.cells[1:]):
        return Kind.OTHER in below.kinds
    words = below.columns_of(Kind.WORDS)
    return bool(words) and all(cells.differs_in_case(row.cell(n), below.column(n)) for n in words)
