"""Opens a source, and hands it to the reader for its form."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists.encoding import find_encoding
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordchip_tools.packing.lists.opening import display_name, open_source
from wordchip_tools.packing.lists.plain import read_plain
from wordchip_tools.packing.lists.rows import Row, content, find_separator, sample_of, split_rows
from wordchip_tools.packing.lists.structured import is_structured, read_structured
from wordchip_tools.packing.lists.table import find_table
from wordchip_tools.packing.lists.tabular import read_table
from wordchip_tools.packing.lists.text_file import Progress, TextFile

_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|body|table|[a-z]+>\s*<)", re.IGNORECASE)


def open_text(path: Path, hints: Hints, progress: Progress, cleanup: ExitStack) -> TextFile:
    file = open_source(path, cleanup)
    encoding = find_encoding(file, display_name(path), hints, declared_encoding(path))
    return TextFile(path, file, encoding, progress)


def read_list(text: TextFile, hints: Hints) -> WordList:
    """Raises ToolError, naming the flag that settles it, where the form is in doubt."""
    if _MARKUP.match(text.head):
        raise ToolError(
            f"{text.name} is a web page or XML, not a word list. "
            "Download the raw file, or save the words as plain text."
        )
    if text.suffix == ".aff":
        raise ToolError(f"{text.name} holds hunspell's affixes. Give the .dic file beside it.")
    if text.suffix != ".dic" and is_structured(text):
        return read_structured(text, hints)
    sample = sample_of(content(text.lines()))
    if is_hunspell(text, sample):
        return read_hunspell(text)
    separator = find_separator(sample)

    def rows() -> Iterator[Row]:
        return split_rows(content(text.lines()), separator, text.name)

    if first_rows := list(islice(rows(), len(sample))):
        table = find_table(first_rows, hints)
        if words := read_table(table, rows, separator, text.name, hints):
            return words
    return read_plain(text, sample, hints)
