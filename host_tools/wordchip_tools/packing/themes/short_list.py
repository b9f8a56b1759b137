"""A class's list is meant whole. Where a plain pack would lose part of it, it is a theme."""

from collections.abc import Sequence
from itertools import islice

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.lists import cells
from wordchip_tools.packing.lists.entry import Entry
from wordchip_tools.packing.recipe import DEFAULT_LENGTH, Recipe
from wordchip_tools.packing.source import Source
from wordchip_tools.packing.tally import Reason, Tally
from wordchip_tools.packing.themes.theme import ThemeRow

MOST_ENTRIES = 500  # a longer list is a stock of words, such as a dictionary
_LONGEST_PHRASE = 2  # words, in most of a list's rows


def short_rows(source: Source) -> list[ThemeRow]:
    """The source as a theme, or nothing if it is long or does not read as one."""
    if next(islice(source.text.lines(), 4 * MOST_ENTRIES, None), None):  # records take several
        return []
    try:
        rows = source.theme(Tally()).rows
    except ToolError:
        return []
    return rows if 0 < len(rows) <= MOST_ENTRIES and not _are_lines_of_words(rows) else []


def needs_a_theme(source: Source, recipe: Recipe, language: Language | None) -> bool:
    rows = short_rows(source)
    if recipe.open_clues and any(row.clue for row in rows):
        return True
    if not (rows and recipe.in_order):
        return False
    try:
        entries = source.words().entries()
    except ToolError:  # numbers, bullets and phrases can look like columns
        return True
    return not all(_fits(entry, language) for entry in entries)


def _are_lines_of_words(rows: Sequence[ThemeRow]) -> bool:
    phrases = [row.answer.split() for row in rows if not row.clue]
    is_even = cells.usual_length(word for words in phrases for word in words) is not None
    longest = 1 if is_even or len(rows) == 1 else _LONGEST_PHRASE
    return sum(len(words) > longest for words in phrases) > len(rows) / 2


def _fits(entry: Entry, language: Language | None) -> bool:
    if entry.skipped:
        return entry.skipped is not Reason.PHRASE
    if language:
        return len(language.tiles(entry.text) or b"") == DEFAULT_LENGTH
    return entry.text.isalpha() and len(entry.text) == DEFAULT_LENGTH
