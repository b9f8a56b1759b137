"""Words and their meanings, from the rows of a file that was given as --meanings."""

from collections.abc import Iterable, Iterator, Sequence

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import Entry
from wordchip_tools.packing.lists.rows import SEPARATORS, Row, sample_rows
from wordchip_tools.packing.lists.text_file import TextFile

_TOP_ROWS = 10  # the header is among these
_MEANING_HEADINGS = (*cells.MEANING_HEADINGS, "definition", "gloss", "description", "translation")
_WORD_HEADINGS = cells.WORD_HEADINGS | cells.WEAK_WORD_HEADINGS | {"name"}


def glossary_separator(text: TextFile) -> str:
    """The one that comes first in the most rows, since a meaning may hold any of them."""

    def merit(separator: str) -> tuple[int, int]:
        cut = [row for row in sample_rows(text, separator) if len(row.cells) > 1]
        clean = [row for row in cut if not any(each in row.cell(0) for each in SEPARATORS)]
        return len(clean), len(cut)

    return text.separator or max(SEPARATORS, key=merit)


def read_glossary(
    sample: Sequence[Row], rows: Iterable[Row], separator: str, name: str
) -> Iterator[Entry]:
    """`sample` holds the first of `rows`."""
    header, word, meaning = _columns(sample, name)
    is_last = header is None or meaning == len(header.cells) - 1
    for row in rows:
        if not row.is_comment and (header is None or row.line > header.line):
            text = row.rest(meaning, separator) if is_last else row.cell(meaning)
            yield Entry(row.cell(word), meaning=text)


def _columns(sample: Sequence[Row], name: str) -> tuple[Row | None, int, int]:
    """The header, if there is one, and the columns of the words and of their meanings."""
    for row in sample[:_TOP_ROWS]:
        headings = [cells.heading(cell) for cell in row.cells]
        meanings = [headings.index(each) for each in _MEANING_HEADINGS if each in headings]
        words = [n for n, each in enumerate(headings) if each in _WORD_HEADINGS]
        if meanings and (words or (meanings[0] == 1 and len(headings) == 2 and row is sample[0])):
            return row, (words or [0])[0], meanings[0]
    filled = [row for row in sample if len(row.filled) > 1]
    if not filled:
        raise ToolError(
            f"{name} has no meanings. Give each word a row: the word, then a tab or a comma, "
            "then what it means."
        )
    word = next(
        (n for n in range(2) if cells.most(any(map(str.isalpha, r.cell(n))) for r in filled)), 0
    )
    return None, word, word + 1
