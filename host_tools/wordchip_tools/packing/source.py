"""One parsed source, which may be read as a list of words or as a theme."""

from functools import cached_property

from wordchip_tools.packing.lists.arrays import Array, choose_arrays, read_arrays, strings_outside
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.reader import read_text
from wordchip_tools.packing.lists.rows import read_rows, sample_rows
from wordchip_tools.packing.lists.structured import Document, parse_document
from wordchip_tools.packing.lists.text_file import TextFile
from wordchip_tools.packing.tally import Reason, Tally
from wordchip_tools.packing.themes import records, table
from wordchip_tools.packing.themes.theme import Theme


class TextSource:
    """A plain list, a table, a sheet or a dictionary."""

    def __init__(self, text: TextFile, hints: Hints) -> None:
        self.text = text
        self.hints = hints

    def has_clues(self) -> bool:
        top = sample_rows(self.text, table.separator_of(self.text))[: table.TOP_ROWS]
        return table.has_clues(top, self.hints)

    def words(self) -> WordList:
        return read_text(self.text, self.hints)

    def theme(self, dropped: Tally) -> Theme:
        self.text.check_fits_in_memory("a theme")
        rows = list(read_rows(self.text, table.separator_of(self.text)))
        return table.read_table(rows, f"{self.text.name}, line", self.hints, dropped)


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
        tops = (records.rows_with_clues(each, table.TOP_ROWS) for each in self._arrays)
        return bool(self._arrays) and all(table.has_clues(top, self.hints) for top in tops)

    def words(self) -> WordList:
        return read_arrays(self._arrays, self._document, self.text.name, self.hints)

    def theme(self, dropped: Tally) -> Theme:
        if self._is_toml_theme:
            return records.read_toml_theme(self._document.root, self.text.name, self.hints, dropped)
        place = f"{self.text.name}, entry"
        themes = [
            table.read_table(records.rows_with_clues(each), place, self.hints, dropped)
            for each in self._arrays
        ]
        for text in strings_outside(self._arrays, self._document):
            dropped.add(Reason.ELSEWHERE, text)
        form = " and ".join(dict.fromkeys(each.form for each in themes))
        return Theme(form, [row for each in themes for row in each.rows])

    @cached_property
    def _arrays(self) -> list[Array]:
        return choose_arrays(self._document.root, self.text.name, self.hints)


Source = TextSource | DocumentSource


def parse_source(text: TextFile, hints: Hints) -> Source:
    document = parse_document(text)
    return DocumentSource(text, hints, document) if document else TextSource(text, hints)
