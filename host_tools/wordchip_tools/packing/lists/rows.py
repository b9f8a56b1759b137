"""Lines without the comments, and their cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.cells import is_word, most
from wordchip_tools.packing.lists.entry import tidy, unquote
from wordchip_tools.packing.lists.text_file import Line

SPACES = " "
CSV_SEPARATORS = ("\t", ";", ",", "|")
_SEPARATORS = (*CSV_SEPARATORS, " - ", " – ", " — ", ":", "=")
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 100_000

# Comments, Markdown's fences, Excel's "sep=;", and lines of nothing but rules and separators.
_NO_CONTENT = re.compile(r"""(#(?![,;\t|])|//|/\*|-- |;+ \w|```|"?sep=|[-=*_~+:,;|"\s]*$)""")
_TRAILING_COMMENT = re.compile(r"\s(#(?!\d)|//).*")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def content(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if line[1].isalpha() or not _NO_CONTENT.match(line[1].lstrip()):
            yield line


def without_comment(text: str) -> str:
    return _TRAILING_COMMENT.sub("", text)


def sample_of(lines: Iterable[Line]) -> list[Line]:
    sample: list[Line] = []
    size = 0
    for line in lines:
        sample.append(line)
        size += len(line[1])
        if len(sample) == _SAMPLE_LINES or size > _SAMPLE_CHARACTERS:
            break
    return sample


def usual_width(rows: Sequence[Row]) -> int:
    """Of widths that are equally common the last wins, since titles come first."""
    return Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]


def find_separator(sample: Sequence[Line], separators: Sequence[str] = _SEPARATORS) -> str:
    """The one that cuts the lines most evenly and leaves words whole, or else SPACES."""
    evenness = {}
    for separator in separators:
        rows = [Row(n, cut(without_comment(text), separator)) for n, text in sample]
        lower_half = rows[len(rows) // 2 :]
        is_cut = most(len(row.cells) > 1 for row in lower_half)
        if is_cut and any(is_word(cell) for row in rows for cell in row.cells):
            width = usual_width(lower_half)
            evenness[separator] = sum(len(row.cells) == width for row in rows)
    return max(evenness, key=evenness.__getitem__, default=SPACES)


def split_rows(lines: Iterable[Line], separator: str, name: str) -> Iterator[Row]:
    """A quoted cell may run over several lines, as spreadsheets write it."""
    quoted = separator in CSV_SEPARATORS
    lines = iter(lines)
    for number, text in lines:
        if not quoted:
            text = without_comment(text)
        elif '"' in text:
            text = _whole_record(number, text, lines, separator, name)
        row = Row(number, cut(text, separator))
        if any(row.cells):
            yield row


def cut(text: str, separator: str) -> list[str]:
    if separator == SPACES:
        # Not at a no-break space, which may be inside a number.
        cells = [cell.rstrip(",;") for cell in re.findall(r"[^ \t]+", text)]
    elif separator in CSV_SEPARATORS and '"' in text and len(text) < csv.field_size_limit():
        # Python 3.10's csv module cannot take a NUL.
        record = [text.replace("\0", "")]
        cells = next(csv.reader(record, delimiter=separator, skipinitialspace=True))
    else:
        cells = text.split(separator)
    return [unquote(tidy(cell)) for cell in cells]


def _whole_record(number: int, text: str, more: Iterator[Line], separator: str, name: str) -> str:
    edge = re.escape(separator)
    if re.match(rf'"{edge}[^"]*$', text):
        return text[1:]  # frequency lists count the quotation mark among their words
    open_quote = re.compile(rf'(?: *"(?:[^"]|"")*"[^"{edge}]*{edge}|(?! *")[^{edge}]*{edge})* *"')
    while (match := open_quote.match(text)) and '"' not in text[match.end() :].replace('""', ""):
        _, following = next(more, (0, None))
        if following is None or text.count("\n") > _SAMPLE_LINES // 10:
            raise ToolError(f"{name}, line {number} opens a quote that never closes. Close it.")
        text += "\n" + following
    return text
