"""Which language rules a pack gets: the ones asked for, the only ones that fit, or new ones."""

from collections.abc import Container, Iterable, Sequence
from itertools import islice

from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.found_alphabet import find_alphabet
from wordchip_tools.packing.languages.language import Language
from wordchip_tools.packing.languages.rules_file import (
    UNDETERMINED,
    is_letter,
    language_code,
    read_rules,
    shipped_languages,
)
from wordchip_tools.packing.languages.scripts import script_of, with_marks
from wordchip_tools.packing.recipe import Recipe
from wordchip_tools.packing.sources import Sources
from wordchip_tools.packing.tally import shorten

_SURVEY = 200_000  # words
_LOANWORDS = 0.01  # up to this share, accented words do not make a list foreign
_BORROWED_E = 0.2  # of the words
_FITS = 0.97  # of the words beyond A to Z
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "CYRILLIC")  # where a wrong guess changes the game


def stated_language(recipe: Recipe) -> Language | None:
    """The rules that the recipe names, if there are any."""
    code = UNDETERMINED if recipe.language is None else language_code(recipe.language)
    return read_rules(recipe.rules, code) if recipe.rules else shipped_languages().get(code)


def infer_language(
    recipe: Recipe, sources: Sources, lengths: Container[int], notes: list[str]
) -> tuple[Language, str]:
    """Rules for words that came with none, and the grounds for them. Adds to `notes`."""
    if recipe.language is not None:
        return _from_words(language_code(recipe.language), sources, lengths, notes)
    words = list(islice(filter(_is_spelt_in_letters, sources.texts()), _SURVEY))
    accented = [word for word in words if not word.isascii()]
    shipped = shipped_languages()
    if len(accented) <= _LOANWORDS * len(words):
        return shipped["en"], "assumed, as the words keep to A to Z; --language sets another"
    if _has_only_borrowed_e(accented, len(words)):
        return shipped["en"], "assumed, as the only accent is é; --language sets another"
    fitting = [language for language in shipped.values() if _fits(language, accented)]
    # Rules that only fold accents away fit too many languages to prove anything.
    if len(fitting) == 1 and not "".join(fitting[0].letters).isascii():
        return fitting[0], "the only rules that fit these letters; --language sets another"
    if script_of("".join(accented[:1000])) not in _SCRIPTS_WITH_ACCENTS:
        return _from_words(UNDETERMINED, sources, lengths, notes)
    codes = ", ".join(language.code for language in fitting)
    raise ToolError(
        f"The language decides which letters of '{shorten(accented[0])}' get tiles of their own, "
        f"and these words {f'could be {codes}' if fitting else 'fit none of the shipped rules'}. "
        "Name it with --language CODE; a code that has no rules takes the alphabet from the words."
    )


def _is_spelt_in_letters(text: str) -> bool:
    return text.isalpha() or (text != "" and all(map(is_letter, text)))


def _has_only_borrowed_e(accented: Sequence[str], total: int) -> bool:
    """As in "Pokémon". Every language that gives é a tile has commoner accents beside it."""
    beyond_ascii = {char for word in accented for char in word.lower() if not char.isascii()}
    return beyond_ascii == {"é"} and len(accented) <= _BORROWED_E * total


def _fits(language: Language, words: Sequence[str]) -> bool:
    return sum(language.tiles(word) is not None for word in words) >= _FITS * len(words)


def _from_words(
    code: str, sources: Sources, lengths: Container[int], notes: list[str]
) -> tuple[Language, str]:
    def has_length(text: str) -> bool:
        return len(text) in lengths or (not text.isalpha() and len(with_marks(text)) in lengths)

    def usable(texts: Iterable[str]) -> set[str]:
        return {text for text in texts if has_length(text) and _is_spelt_in_letters(text)}

    language, remarks = find_alphabet(code, usable(sources.texts()), usable(sources.chosen_texts()))
    notes += remarks
    letters = " ".join(language.letters)
    return language, f"which has no rules, so the words gave the alphabet: {letters}"
