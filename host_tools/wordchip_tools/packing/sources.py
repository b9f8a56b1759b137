"""Opens and recognises every file that a recipe names."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.everyday.word_lists import everyday_lists
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.lists.encoding import codec_name
from wordchip_tools.packing.lists.entry import Entry, WordList
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.opening import display_name, readable_copy, split_name
from wordchip_tools.packing.progress import Progress
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.source import Source, open_source
from wordchip_tools.packing.tally import Tally
from wordchip_tools.packing.themes.short_list import needs_a_theme, short_rows
from wordchip_tools.packing.themes.table import is_single_words
from wordchip_tools.packing.themes.theme import ThemeRow, written_words

# Those for Latin letters are too alike to tell apart without knowing the language.
_PAGES_OF_ANY_LANGUAGE = ("cp1252", "cp1251")


class Sources:
    """The lists can be read, and read again, until `cleanup` closes their files."""

    def __init__(
        self,
        recipe: Recipe,
        language: Language | None,
        report: Report,
        progress: Progress,
        cleanup: ExitStack,
    ) -> None:
        self._hints = _hints(recipe, language)
        self._report = report
        self._progress = progress
        self._folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        self._copies: dict[Path, Path] = {}  # a pipe can be read only once
        self.everyday: dict[str, WordList] = {}  # the candidates, the commonest first
        self.theme: list[ThemeRow] = []
        self.words: dict[str, WordList] = {}  # by the name of the source
        if recipe.theme:
            with self._opened(recipe.theme) as source:
                self._add_theme(source)
        wants_list = bool(recipe.lengths or recipe.answers or recipe.common)
        is_class_list = self._is_class_list(recipe, language)
        for given in recipe.words:
            if given == recipe.dictionary:
                continue
            with self._opened(given) as source:
                # Single words with clues beside them can make either kind of pack.
                is_theme = source.has_clues() and not (
                    wants_list and is_single_words(source.theme(Tally()))
                )
                if is_theme or (is_class_list and short_rows(source)):
                    self._add_theme(source)
                else:
                    self._add_list(source, self.words, given)
        self.answers = self._lists(recipe.answers)
        self.exclude = self._lists(recipe.exclude)
        self._glossaries = [self._glossary(given) for given in recipe.meanings]
        self._check_columns(recipe.columns)
        if recipe.dictionary:
            everyday = everyday_lists(recipe.dictionary, recipe, language, progress)
            self.words |= everyday.words
            self.everyday = everyday.answers
            self.exclude |= everyday.exclude
            report.sources.append(f"{recipe.dictionary}: a hunspell dictionary, with its affixes")
            report.notes += everyday.notes

    def texts(self) -> Iterator[str]:
        """Every word that may go into the pack, as it is written."""
        yield from self.chosen_texts()
        yield from _texts(self.words.values())

    def chosen_texts(self) -> Iterator[str]:
        """The words of the theme and of --answers."""
        for row in self.theme:
            yield from written_words(row)
        yield from _texts(self.answers.values())

    def meanings(self) -> Iterator[Entry]:
        """Words with their meanings, those of --meanings first. It can be read once."""
        for glossary in self._glossaries:
            yield from glossary
        yield from (Entry(row.answer, meaning=row.meaning) for row in self.theme if row.meaning)
        for words in (*self.answers.values(), *self.words.values()):
            if words.has_meanings:
                yield from (entry for entry in words.entries() if not entry.skipped)

    def _is_class_list(self, recipe: Recipe, language: Language | None) -> bool:
        """Whether the short sources are together a theme, though none is headed as one."""
        chooses = recipe.theme or recipe.answers or recipe.columns or recipe.chooses_words
        if chooses or not (recipe.in_order or recipe.open_clues):
            return False
        is_needed = False
        for given in recipe.words:
            with self._opened(given, is_a_look=True) as source:
                if source.has_clues():
                    return False
                is_needed |= needs_a_theme(source, recipe, language)
        return is_needed

    def _glossary(self, given: Path) -> Iterator[Entry]:
        with self._opened(given) as source:
            self._report.sources.append(f"{source.text.name} ({source.text.encoding}): meanings")
            entries = source.meanings()
            # Reading one entry makes the source choose its sheet or list inside this block.
            return chain(list(islice(entries, 1)), entries)

    @contextmanager
    def _opened(self, given: Path, *, is_a_look: bool = False) -> Iterator[Source]:
        """The source FILE or FILE#NAME. Unless it only looks, the block must use NAME."""
        path, part = split_name(given)
        if path not in self._copies:
            self._copies[path] = readable_copy(path, self._folder)
        hints = replace(self._hints, path=path, part=part, used_columns=set())
        name = display_name(path)
        try:
            source = open_source(self._copies[path], hints, self._progress, self._folder)
            if source.text.encoding in hints.code_pages and not (hints.encoding or is_a_look):
                self._report.notes.append(
                    f"{name} is not Unicode, and was read as {source.text.encoding}. If words with "
                    "accents were dropped or look wrong, give --encoding."
                )
            yield source
        except RecursionError as error:
            raise ToolError(f"{name} is nested too deeply. Check its brackets.") from error
        if hints.part and hints.part not in hints.used_columns and not is_a_look:
            raise ToolError(
                f"{name} has no sheet, list or column '{part}'. "
                "After the #, give a name from the file, or a number from 1."
            )
        self._hints.used_columns |= hints.used_columns

    def _add_theme(self, source: Source) -> None:
        theme = source.theme(self._report.tally("Dropped from the theme"))
        if not theme.rows:
            raise ToolError(
                f"{source.text.name} has no answers. Give each a row or record of answer, emoji "
                "and clue, or in TOML an [[answers]] table."
            )
        self.theme += theme.rows
        self._report.sources.append(f"{source.text.name} ({source.text.encoding}): {theme.form}")

    def _lists(self, paths: Iterable[Path]) -> dict[str, WordList]:
        lists: dict[str, WordList] = {}
        for given in paths:
            with self._opened(given) as source:
                self._add_list(source, lists, given)
        return lists

    def _add_list(self, source: Source, lists: dict[str, WordList], given: Path) -> None:
        lists[display_name(given)] = words = source.words()
        self._report.sources.append(f"{source.text.name} ({source.text.encoding}): {words.form}")

    def _check_columns(self, columns: Sequence[str]) -> None:
        for column in columns:
            if column not in self._hints.used_columns:
                raise ToolError(
                    f"No source has a column or list '{column}'. "
                    "Give --column a name from the header, or a number from 1."
                )


def _texts(lists: Iterable[WordList]) -> Iterator[str]:
    return (entry.text for words in lists for entry in words.entries() if not entry.skipped)


def _hints(recipe: Recipe, language: Language | None) -> Hints:
    encoding = None
    if recipe.encoding is not None and not (encoding := codec_name(recipe.encoding)):
        raise ToolError(
            f"There is no encoding '{recipe.encoding}'. Use a name such as cp1252 or koi8-r."
        )
    if language:
        return Hints(
            encoding, recipe.columns, (language.code, *language.names), language.code_pages
        )
    if recipe.language:
        return Hints(encoding, recipe.columns, [recipe.language])
    return Hints(encoding, recipe.columns, code_pages=_PAGES_OF_ANY_LANGUAGE)
