"""The shape of a table: where its header is, and what each column holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.rows import Row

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
        names = self.header.filled if self.header else [""]
        is_named = cells.heading(names[0]) in cells.WORD_HEADINGS
        return all(map(_is_known, names)) or (is_named and len(self.kinds) == 2)

    def label(self, index: int) -> str:
        """How a message or --column names it."""
        return f"'{self.name(index)}'" if self.name(index) else str(index + 1)


def find_table(rows: Sequence[Row], hints: Hints) -> Table:
    lower_half = Table((), None, rows[len(rows) // 2 :])
    top = rows[:_MOST_TITLE_ROWS]
    first = next((n for n, row in enumerate(top) if not _is_title(row, lower_half)), 0)
    scores = [_header_score(row, n <= first, lower_half, hints) for n, row in enumerate(top)]
    at = scores.index(max(scores)) if max(scores) else first
    if max(scores) or _stands_out(rows[at], Table((), None, rows[at + 1 :])):
        return Table(rows[:at], rows[at], rows[at + 1 :])
    return Table(rows[:at], None, rows[at:])


def _kind(column: Sequence[str]) -> Kind:
    if not column:
        return Kind.EMPTY
    if cells.most(map(cells.is_number, column)):
        return Kind.NUMBERS
    is_tags = len(column) >= _ENOUGH_TO_SPOT_TAGS and len(set(column)) <= len(column) / 3
    return Kind.WORDS if cells.most(map(cells.is_word, column)) and not is_tags else Kind.OTHER


def _header_score(row: Row, is_first: bool, below: Table, hints: Hints) -> int:
    """How many of the row's cells are known headings, or 0 if that is too few to go by.

    "words" and "count" are words too, so the more a row is like the data, the more it needs.
    """
    names = row.filled
    if len(names) < 2 or any(map(cells.is_number, names)):
        return 0
    if {name.casefold() for name in names} & {column.casefold() for column in hints.columns}:
        return MAX_COLUMNS
    known = sum(map(_is_known, names))
    is_named = [cells.heading(name) in cells.WORD_HEADINGS for name in names]
    if len(names) > len(below.kinds) or list(below.body) == [row]:
        is_header = known == len(names)  # else a title, or a whole list on one line
    elif _stands_out(row, below):
        is_header = any(is_named) or known == len(names)
    elif any(is_named) and known >= max(2, len(names) / 2):
        is_header = is_first or known > len(names) / 2
    else:
        length = cells.usual_length(cell for each in below.body for cell in each.filled)
        is_grid = len(names) >= WIDE or all(len(name) == length for name in names)
        # Beside another word, "words" is as likely to be its translation.
        is_clear = is_named[0] or (any(is_named) and "words" not in names)
        is_header = is_first and (known == len(names) or (is_clear and not is_grid))
    return known if is_header else 0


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
    """Whether the row is unlike the data, as a header is whatever its names."""
    if not below.body or len(row.filled) < 2:
        return False
    if numbered := below.columns_of(Kind.NUMBERS):
        above_numbers = [row.cell(index) for index in numbered]
        return any(above_numbers) and not any(map(cells.is_number, above_numbers))
    if any(row.cell(n).lower() in cells.OTHER_HEADINGS for n in below.columns_of(Kind.OTHER)):
        return True
    words = below.columns_of(Kind.WORDS)
    return bool(words) and all(cells.differs_in_case(row.cell(n), below.column(n)) for n in words)
