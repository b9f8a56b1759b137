"""Opens and recognises every file that a recipe names."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.everyday.word_lists import everyday_lists
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.lists.encoding import codec_name
from wordchip_tools.packing.lists.entry import WordList
from wordchip_tools.packing.lists.hints import Hints
from wordchip_tools.packing.lists.reader import open_text, read_list
from wordchip_tools.packing.lists.text_file import Progress, TextFile
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.report import Report
from wordchip_tools.packing.themes.reader import is_theme, read_theme
from wordchip_tools.packing.themes.theme import ThemeRow, written_words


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
        self.theme: list[ThemeRow] = []
        self.words: dict[str, WordList] = {}  # by the name of the file
        texts = {
            path: open_text(path, self._hints, progress, cleanup)
            for path in dict.fromkeys(recipe.lists)
            if path != recipe.dictionary
        }
        if recipe.theme:
            self._add_theme(texts[recipe.theme])
        for path in filter(texts.__contains__, recipe.words):
            if is_theme(texts[path], recipe.columns):
                self._add_theme(texts[path])
            else:
                self.words |= self._lists([texts[path]])
        self.answers = self._lists(texts[path] for path in recipe.answers)
        self.exclude = self._lists(texts[path] for path in recipe.exclude)
        self._check_columns(recipe.columns)
        if recipe.dictionary:
            everyday = everyday_lists(recipe.dictionary, recipe, language, progress)
            self.words |= everyday.words
            self.answers |= everyday.answers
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

    def _add_theme(self, text: TextFile) -> None:
        form, rows = read_theme(text, self._report.tally("Dropped from the theme"))
        self.theme += rows
        self._report.sources.append(f"{text.name} ({text.encoding}): {form}")

    def _lists(self, texts: Iterable[TextFile]) -> dict[str, WordList]:
        lists = {}
        for text in texts:
            lists[text.name] = read_list(text, self._hints)
            self._report.sources.append(f"{text.name} ({text.encoding}): {lists[text.name].form}")
        return lists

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
        return Hints(encoding, recipe.columns, (language.code, *language.names), [language])
    if recipe.language:
        return Hints(encoding, recipe.columns, [recipe.language])
    return Hints(encoding, recipe.columns, languages=list(shipped_languages().values()))
