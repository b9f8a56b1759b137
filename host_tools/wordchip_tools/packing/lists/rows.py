"""The rows of a text, and their cells. CSV goes to the csv module as it stands."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import tidy, unquote
from wordchip_tools.packing.lists.text_file import Line, TextFile

SPACES = " "
CSV_SEPARATORS = ("\t", ";", ",", "|")
SAMPLE = 200  # rows
SEPARATORS = (*CSV_SEPARATORS, " - ", " – ", " — ", ":", "=")
_SAMPLE_CHARACTERS = 100_000

# Also Markdown's fences, Excel's "sep=;", and ruled lines.
COMMENT = re.compile(r"""\s*(#(?!\d*[,;\t|])|//|/\*|-- |;+ \w|```|"?sep=|[-=*_~+:,;|\s]*$)""")
_TRAILING_COMMENT = re.compile(r"\s(#(?!\d)|//).*")
_CUT_NUMBER = re.compile(r"(?<=\d,) (?=\d{3}\b)|(?<=\d:) (?=\d\d\b)")  # "1, 000" and "10: 30"
# Frequency lists quote nothing, and count the quotation mark itself among their words.
_COUNTED_QUOTE = re.compile(r'^(\d+[\t;,|])?"(?=([\t;,|])(\w+\2)*\d[\d.]*$)')


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_comment: bool = False  # it starts as one
    has_open_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def rest(self, column: int, separator: str) -> str:
        """The text from that column on, for a last cell whose separators were not in quotes."""
        joint = separator if separator.startswith(" ") else f"{separator} "
        return _CUT_NUMBER.sub("", joint.join(filter(None, self.cells[column:])))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def without_comment(text: str) -> str:
    return _TRAILING_COMMENT.sub("", text)


def sample_lines(text: TextFile) -> list[Line]:
    """The first lines that are neither blank nor comments."""
    content = (line for line in text.lines() if not COMMENT.match(line[1]))
    return list(islice(content, len(sample_rows(text, SPACES))))


def sample_rows(text: TextFile, separator: str) -> list[Row]:
    """The first rows that are not comments, whether or not their quotes are sound."""
    rows = (row for row in _rows(text.lines(), separator) if not row.is_comment)
    sample: list[Row] = []
    size = 0
    while size <= _SAMPLE_CHARACTERS and len(sample) < SAMPLE and (row := next(rows, None)):
        sample.append(row)
        size += sum(map(len, row.cells))
    return sample


def usual_width(rows: Sequence[Row]) -> int:
    """Of widths that are equally common the last wins, since titles come first."""
    return Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]


def find_separator(text: TextFile) -> str:
    """The one that gives a header, else the one that cuts the rows most evenly, else SPACES."""
    merits = {}
    for separator in SEPARATORS:
        rows = sample_rows(text, separator)
        lower_half = rows[len(rows) // 2 :]
        if not cells.most(len(row.cells) > 1 for row in lower_half):
            continue
        width, names = usual_width(lower_half), rows[0].cells
        has_header = len(names) > 1 and any(x.lower() in cells.WORD_HEADINGS for x in names)
        is_in_comments = cells.most(without_comment(x.cell(0)) != x.cell(0) for x in lower_half)
        has_words = any(cells.is_word(cell) for row in rows for cell in row.cells)
        if has_header or (has_words and not is_in_comments):
            merits[separator] = has_header, sum(len(x.cells) == width for x in rows) / len(rows)
    return max(merits, key=merits.__getitem__, default=SPACES)


def read_rows(text: TextFile, separator: str) -> Iterator[Row]:
    """Every row that holds anything."""
    return (check_quotes(row, text.name) for row in _rows(text.lines(), separator))


def check_quotes(row: Row, name: str) -> Row:
    if row.has_open_quote:
        raise ToolError(f"{name}, line {row.line} opens a quote that never closes. Close it.")
    return row


def _rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    lines = iter(lines)
    last = "0"  # the last cell of the row before
    for number, text in lines:
        parts: list[str] | None
        if separator == SPACES:  # but not at a no-break space, which may be inside a number
            parts = [cell.rstrip(",;") for cell in re.findall(r"[^ \t]+", without_comment(text))]
        elif separator not in CSV_SEPARATORS:
            parts = without_comment(text).split(separator)
        else:
            if '"' in text and (
                cells.is_number(last) or cells.heading(last) in cells.COUNT_HEADINGS
            ):
                text = _COUNTED_QUOTE.sub(r'\1""""', text)
            parts = _record(text, lines, separator)
        if parts is None:
            yield Row(number, text.split(separator), has_open_quote=True)
        elif any(parts := [unquote(tidy(cell)) for cell in parts]):
            last = parts[-1]
            yield Row(number, parts, COMMENT.match(text) is not None)


def _record(first: str, more: Iterator[Line], separator: str) -> list[str] | None:
    """The cells of the CSV record that starts with this line, or None if a quote stays open."""
    if '"' not in first:
        return first.split(separator)
    first = first.replace("\0", "") + "\n"  # Python 3.10's csv module cannot take a NUL
    with suppress(csv.Error):
        # On one line, a stray quote can cost no row. Over several, the record must be valid.
        alone = csv.reader([first, ""], delimiter=separator, skipinitialspace=True)
        if (parts := next(alone)) and alone.line_num == 1:
            return parts
        lines = chain([first], (text + "\n" for _, text in more))
        return next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    return None
