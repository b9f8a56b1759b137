"""Gives the words of `--everyday` to the packer, as if they had come from three lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import language_code
from wordchip_tools.packing.lists.entry import Entry, WordList, tidy
from wordchip_tools.packing.progress import Progress
from wordchip_tools.packing.recipe import DEFAULT_LENGTH, Recipe


@dataclass(frozen=True)
class EverydayLists:
    """Each holds one list by its name, or none if it would be empty."""

    words: dict[str, WordList]
    answers: dict[str, WordList]  # the commonest first
    exclude: dict[str, WordList]
    notes: list[str]


def everyday_lists(
    path: Path, recipe: Recipe, language: Language | None, progress: Progress
) -> EverydayLists:
    try:
        from wordchip_tools.packing.languages.everyday.selection import select_words
    except ImportError as error:
        raise ToolError(
            f"--everyday needs the extra 'languages' ({error}). "
            'In the wordchip folder, run: pip install ".[languages]"'
        ) from error
    code = language_code(recipe.language or "")
    selection = select_words(path, code, language, recipe.lengths or [DEFAULT_LENGTH], progress)
    if not selection.answers:
        raise ToolError(
            f"{path} has no common base words of that length in '{code}'. "
            "Check --language and --length."
        )

    def named(words: Sequence[str]) -> dict[str, WordList]:
        word_list = WordList("", lambda: (Entry(tidy(word)) for word in words))
        return {str(path): word_list} if words else {}

    return EverydayLists(
        named(selection.guesses),
        named(selection.answers),
        named(selection.obscene),
        selection.notes,
    )
