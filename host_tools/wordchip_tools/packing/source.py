"""Hands a source to the parser for its form, and reads it as a list of words or as a theme."""

import re
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.lists import opening, text_file, workbook
from wordchip_tools.packing.lists.arrays import Array, choose_arrays, read_arrays, strings_outside
from wordchip_tools.packing.lists.encoding import find_encoding
from wordchip_tools.packing.lists.entry import Entry, WordList
from wordchip_tools.packing.lists.glossary import glossary_separator, read_glossary
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordchip_tools.packing.lists.plain import read_plain
from wordchip_tools.packing.lists.rows import (
    Row,
    check_quotes,
    find_separator,
    read_rows,
    sample_rows,
)
from wordchip_tools.packing.lists.structured import Document, parse_document
from wordchip_tools.packing.lists.table import find_table
from wordchip_tools.packing.lists.tabular import read_table
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.packing.progress import Progress
from wordchip_tools.packing.tally import Reason, Tally
from wordchip_tools.packing.themes import records, table
from wordchip_tools.packing.themes.theme import Theme

_SAVE = "Save the words as CSV or plain text"
_NOT_READ = {
    rb"%PDF": f"a PDF. {_SAVE}",
    rb"\{\\rtf": f"rich text (RTF). {_SAVE}",
    rb"\xfd7zXZ|BZh\d1AY": "compressed with xz or bzip2. Unpack it first",
    rb"version https://git-lfs": "a Git LFS pointer. Fetch the real file with 'git lfs pull'",
}
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|body|table|[a-z]+>\s*<)", re.IGNORECASE)
_SQL = re.compile(r"^(INSERT INTO|CREATE TABLE) \S+ *(\(|VALUES)", re.IGNORECASE | re.MULTILINE)


class TextSource:
    """A plain list, a table, a sheet or a dictionary."""

    def __init__(self, text: TextFile, hints: Hints) -> None:
        self.text = text
        self.hints = hints

    def has_clues(self) -> bool:
        top = sample_rows(self.text, table.separator_of(self.text))[: table.TOP_ROWS]
        return table.has_clues(top, self.hints)

    def words(self) -> WordList:
        """Raises ToolError, naming the flag that settles it, where the form is in doubt."""
        text, hints = self.text, self.hints
        if is_hunspell(text):
            return read_hunspell(text)
        separator = text.separator or find_separator(text)
        if sample := sample_rows(text, separator):
            table = find_table([check_quotes(row, text.name) for row in sample], hints)
            if words := read_table(
                table, lambda: read_rows(text, separator), separator, text.name, hints
            ):
                return words
        return read_plain(text, hints)

    def theme(self, dropped: Tally) -> Theme:
        self.text.check_fits_in_memory("a theme")
        name, separator = self.text.name, table.separator_of(self.text)
        rows = table.within_limits(read_rows(self.text, separator), name)
        typed = "" if separator == "\t" else separator  # nobody types a tab inside a clue
        return table.read_table(rows, f"{name}, line", self.hints, dropped, typed)

    def meanings(self) -> Iterator[Entry]:
        text, separator = self.text, glossary_separator(self.text)
        rows = read_rows(text, separator)
        return read_glossary(sample_rows(text, separator), rows, separator, text.name)


class DocumentSource:
    """JSON, TOML, YAML or source code."""

    def __init__(self, text: TextFile, hints: Hints, document: Document) -> None:
        self.text = text
        self.hints = hints
        self._document = document
        self._is_toml_theme = document.is_toml and records.is_toml_theme(document.root)

    def has_clues(self) -> bool:
        if self._is_toml_theme:
            return True
        tops = (list(records.rows_with_clues(each, table.TOP_ROWS)) for each in self._arrays)
        return bool(self._arrays) and all(table.has_clues(top, self.hints) for top in tops)

    def words(self) -> WordList:
        return read_arrays(self._arrays, self._document, self.text.name, self.hints)

    def theme(self, dropped: Tally) -> Theme:
        if self._is_toml_theme:
            return records.read_toml_theme(self._document.root, self.text.name, self.hints, dropped)
        place = f"{self.text.name}, entry"
        themes = [
            table.read_table(self._rows(each), place, self.hints, dropped) for each in self._arrays
        ]
        for text in strings_outside(self._arrays, self._document):
            dropped.add(Reason.ELSEWHERE, text)
        form = " and ".join(dict.fromkeys(each.form for each in themes))
        return Theme(form, [row for each in themes for row in each.rows])

    def meanings(self) -> Iterator[Entry]:
        for rows in map(self._rows, self._arrays):
            yield from read_glossary(rows, rows, ",", self.text.name)

    def _rows(self, array: Array) -> list[Row]:
        rows = records.rows_with_clues(array, table.MAX_ROWS + 1)
        return table.within_limits(rows, self.text.name)

    @cached_property
    def _arrays(self) -> list[Array]:
        return choose_arrays(self._document.root, self.text.name, self.hints)


Source = TextSource | DocumentSource


def open_source(copy: Path, hints: Hints, progress: Progress, folder: Path) -> Source:
    """`copy` has the bytes of `hints.path`, and `folder` is for temporary files."""
    text = _open_text(copy, hints, progress, folder)
    document = parse_document(text)
    return DocumentSource(text, hints, document) if document else TextSource(text, hints)


def _open_text(copy: Path, hints: Hints, progress: Progress, folder: Path) -> TextFile:
    """Refuses by name the forms that are not read."""
    path, name, head = hints.path, opening.display_name(hints.path), opening.first_bytes(copy)
    if head.startswith(workbook.SIGNATURES):
        opening.check_size(copy.stat().st_size, text_file.MAX_WHOLE_BYTES, name, "a workbook")
        with tempfile.NamedTemporaryFile("w", -1, "utf-8", dir=folder, delete=False) as output:
            sheet, is_wide = workbook.export_sheet(copy, name, hints, output)
        name, separator = f"{name}#{sheet}", "\t" if is_wide else None
        return TextFile(name, path, Path(output.name), ".tsv", "utf-8", progress, separator)
    for signature, advice in _NOT_READ.items():
        if re.match(signature, head):
            raise ToolError(f"{name} is {advice}.")
    stated = hints.encoding or declared_encoding(path)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    text = TextFile(
        name, path, copy, suffix, find_encoding(copy, name, hints.code_pages, stated), progress
    )
    if _MARKUP.match(text.head):
        raise ToolError(f"{name} is a web page or XML. {_SAVE}, or fetch the raw file.")
    if suffix == ".sql" or (suffix in ("", ".txt") and _SQL.search(text.head)):
        raise ToolError(f"{name} is SQL, which is not read. {_SAVE}.")
    if suffix == ".aff":
        raise ToolError(f"{name} holds hunspell's affixes. Give the .dic file beside it.")
    return text
